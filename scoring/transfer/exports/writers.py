from typing import IO

from scoring.core.queries.snapshot import snapshot_of
from scoring.models import League
from scoring.transfer.exports.league_file import write_league_file
from scoring.transfer.exports.tables import write_csv, write_workbook

WRITERS = {"json": write_league_file, "csv": write_csv, "xlsx": write_workbook}
SEPARATORS = {"comma": ",", "semicolon": ";"}


def write_export(league: League, stream: IO[bytes], kind: str, separator: str) -> None:
    """The league as it is at one moment. Only a CSV has a separator."""
    with snapshot_of(league) as current:
        if kind == "csv":
            write_csv(current, stream, SEPARATORS[separator])
        else:
            WRITERS[kind](current, stream)
