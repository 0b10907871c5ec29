"""The measurements of docs/internals/performance.md. `scripts/benchmark.py` runs them."""
