"""Which cells look alike, and what each look means."""
