"""Games recorded by other programs: one reader a format, and `mouse.py` for what the events did."""
