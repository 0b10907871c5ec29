"""Run the benchmarks, or those named."""

import os
import sys

from chromium import find_or_get
from environment import ROOT, become, prepare

if __name__ == "__main__":
    python = prepare(".venv-bench", "bench")
    os.environ["OWLSWEEPER_BROWSER"] = find_or_get(python)
    os.chdir(ROOT)
    become(python, "-m", "benchmarks", *sys.argv[1:])
