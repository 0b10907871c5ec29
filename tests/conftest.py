import gc
import os
import sys
from pathlib import Path

# Containers often forbid bytecode beside the source. Each of the many Pythons that the tests start
# would then compile the package afresh, so it is kept in one ignored folder.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    _bytecode = str(Path(__file__).parents[1] / ".pytest_cache" / "bytecode")
    sys.pycache_prefix = os.environ.setdefault("PYTHONPYCACHEPREFIX", _bytecode)
    sys.dont_write_bytecode = False


def pytest_configure():
    from hypothesis import settings  # only now, so that its bytecode is kept too

    # Seeded, and never timed: a run gives the same verdict on any machine.
    settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
    settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # or every full collection of garbage walks all the tests and their modules
    gc.set_threshold(50_000)  # the solver makes a great many objects, and few cycles
