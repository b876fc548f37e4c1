from statistics import median

from tools.bench import report
from tools.bench.table import Table
from tools.client import Client

SAMPLES = 60


def measure_saving(client: Client, league: str) -> float:
    """Returns the median seconds of a save."""
    saves, baselines = [], []
    for _ in range(SAMPLES):
        table = Table(client, league).play(9)
        baselines.append(client.post("/baseline/"))
        saves.append(table.save())
    if {answer.status for answer in baselines} != {200}:
        raise RuntimeError("The baseline failed.")
    typical = median(answer.seconds for answer in saves)
    report.ratio(
        "Saving round 10, against the baseline", typical, median(each.seconds for each in baselines), 6
    )
    size = max(answer.size for answer in saves)
    report.row("That save's reply, with headers", f"{size / 1000:.1f} KB", "4 KB", met=size <= 4000)
    return typical
