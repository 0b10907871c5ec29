import gc
import os
import sys

# Containers often set this. Each of the many Pythons that the tests start would then compile the
# package afresh.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    sys.dont_write_bytecode = False


def pytest_configure():
    from hypothesis import settings  # only now, so that its bytecode is kept too

    # Seeded, and never timed: a run gives the same verdict on any machine.
    settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
    settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest tests start first, so that no worker is left alone with one at the end."""
    longest = ("published", "browser", "expected_site")
    items.sort(key=lambda item: [name not in item.fixturenames for name in longest])


def pytest_collection_finish():
    gc.freeze()  # or every full collection of garbage walks all the tests and their modules
    gc.set_threshold(50_000)  # the solver makes a great many objects, and few cycles
