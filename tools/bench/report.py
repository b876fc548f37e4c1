from collections.abc import Iterable


def row(what: str, figure: str, target: str = "", *, met: bool | None = None) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"| {what} | {figure} | {target} | {verdict} |", flush=True)


def ratio(what: str, seconds: float, against: float, most: float | None = None) -> None:
    times = seconds / against
    figure = f"{times:.1f}× ({duration(seconds)} against {duration(against)})"
    row(what, figure, f"{most}×" if most else "", met=times <= most if most else None)


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.2 else f"{seconds * 1000:.1f} ms"


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(int(len(ordered) * share), len(ordered) - 1)]
