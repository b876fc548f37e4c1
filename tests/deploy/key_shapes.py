"""The ways in which a secret key turns up in an address, whole or mangled."""

from urllib.parse import unquote

KEY = "mzxw6ytb2i3dq4lkn5rxe7ua"
TICKET = "app.eyJtYXJrcyI6eyJh-YmNk_ZWZnIn19:1vQx9Z:Hq8-Lw0_cT1uK9-pR8sYb0_Nf1Gd9-Xe8Ja0_Vm1Zo9"


def paths_with(key):
    encoded = "".join(f"%{byte:02X}" for byte in key.encode())
    return [
        f"/join/{key}/",
        f"/host/{key}/",
        f"/join/{key}",
        f"/join/{key}/)",
        f"/join/{key}).",
        f"/join/({key})/",
        f"/join/{key[:-1]}",
        f"/join/{key[:12]}-{key[12:]}/",
        f"/join/{key[:12]}%0A{key[12:]}/",
        f"/join/%20{key}/",
        f"/join/{key}%",
        f"/join/{key}%00",
        f"/JOIN/{key.upper()}/",
        f"/Host/{key.title()}/",
        f"//join//{key}//",
        f"/./join/../../join/{key}/",
        f"/%6Aoin/{encoded}/",
        f"/join%2F{key}%2F",
        f"/join\\{key}",
        f"/jion/{key}/",
        f"/join{key}",
        f"/{key}/",
        f"/l/{key}/",
        f"/l/abcdefghijklmnop/{key}/",
        f"/l/abcdefghijklmnop/https://kozel.example.org/join/{key}/",
        f"/language/?next=/join/{key}/",
        f"/?next=%2Fhost%2F{encoded}%2F",
    ]


def assert_keyless(log, key):
    """A part of a key is a leak too."""
    parts = [key[start : start + 10].lower() for start in range(len(key) - 9)]
    leaks = [line for line in log.splitlines() if any(part in unquote(line).lower() for part in parts)]
    assert not leaks
