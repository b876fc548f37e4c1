from scoring.transfer.league_writer import write_league_file
from scoring.transfer.table_writer import write_csv, write_workbook

WRITERS = {"json": write_league_file, "csv": write_csv, "xlsx": write_workbook}
