"""Screenshots of made-up Minesweepers, for the tests and the benchmark. Start at `drawn.py`."""
