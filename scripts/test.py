"""Run the tests. Arguments go to pytest."""

import os
import sys

from chromium import find_or_get
from environment import ROOT, become, prepare_for_development

if __name__ == "__main__":
    python = prepare_for_development()
    os.environ["OWLSWEEPER_BROWSER"] = find_or_get(python)
    os.chdir(ROOT)
    become(python, "-m", "pytest", *(sys.argv[1:] or ["-q", "--numprocesses=2"]))
