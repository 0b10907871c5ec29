"""Measurements of the targets in docs/performance.md. Run them with `python -m benchmarks`."""
