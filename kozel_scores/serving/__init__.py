"""What stands between uvicorn and Django under `kozel serve`. Start at `front.py`."""
