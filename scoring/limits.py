"""Past one of these the answer is a quick refusal. docs/formats.md lists them."""

MEGABYTE = 1024 * 1024

NAME_LENGTH = 60
NOTE_LENGTH = 500
RECORD = 99_999
YEARS = range(1900, 2200)

ROUNDS_IN_PARTY = 500
STORED_ROUNDS_IN_PARTY = 3 * ROUNDS_IN_PARTY  # With the hidden ones: erased, or another phone's copies.
HIDDEN_ROUNDS_IN_PARTY = 100  # And COPIES_OF_ROUND more for each round on the sheet.
COPIES_OF_ROUND = 4
CHANGES_IN_PARTY = 500  # The owner may make more.
ALIASES_OF_PARTY = 20
WAITING_AT_TABLE = 30
PLAYERS_IN_LEAGUE = 2_000
PARTIES_IN_LEAGUE = 100_000
TOURNAMENTS_IN_LEAGUE = 1_000
STAGES_IN_TOURNAMENT = 128
PARTIES_IN_FIXTURE = 50
TABLES = range(1, 65)

UPLOAD_BYTES = 20 * MEGABYTE
FILE_BYTES = 200 * MEGABYTE
UNPACKED_BYTES = 200 * MEGABYTE
SHEETS = 5_000
SHEET_ROWS = 1_048_576  # Excel's own.
READER_MEMORY = 190 * MEGABYTE  # Of the process that reads a workbook. With its parent, under 300 MB.
READER_SECONDS = 10  # Of the processor's time, and as many again for each megabyte of the file.
READER_SECONDS_AT_MOST = 300

ATTEMPTS_PER_HOUR = 60
