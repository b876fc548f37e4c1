"""Writing a league as a league file, a results table or a workbook."""
