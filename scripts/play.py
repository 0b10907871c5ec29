"""Play from a checkout. Arguments go to the `owlsweeper` command."""

import sys

from environment import become, prepare

if __name__ == "__main__":
    become(prepare(".venv-play"), "-m", "owlsweeper", *sys.argv[1:])
