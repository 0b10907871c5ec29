"""Modules that the bundle puts in place of Pyodide's own, or beside them, to shorten its start.

The imports from `pyodide_js` are unused, but stay: a snapshot expects those references, in order.
"""

# Pyodide's event loop would bring in asyncio, a third of its start, and the game never waits.
_WEBLOOP = """\
from pyodide_js._api import scheduleCallback
def _initialize_event_loop():
    pass
"""
_ASYNCIO = """\
def get_event_loop():
    raise RuntimeError("there is no event loop")
"""

# The game installs no packages, and the installer would bring in zipfile, shutil and pathlib.
_PACKAGE_LOADER = """\
from site import getsitepackages
from pyodide_js import loadedPackages
class Folder:
    def __str__(self):
        return getsitepackages()[0]
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages():
    pass
"""

# Python runs this as it starts. Its zip importer compiles each module twice, the first time only
# to learn the file's name. The bundle holds nothing but source, so the name is known without that.
# Importing makes little garbage, so the collector rests until `host.warm_up` has finished.
_SITECUSTOMIZE = """\
import gc
gc.disable()
from zipimport import zipimporter
def get_filename(importer, name):
    ending = "/__init__.py" if importer.is_package(name) else ".py"
    return f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}{ending}"
zipimporter.get_filename = get_filename
"""

STAND_INS = {
    "asyncio.py": _ASYNCIO,
    "pyodide/_package_loader.py": _PACKAGE_LOADER,
    "pyodide/webloop.py": _WEBLOOP,
    "sitecustomize.py": _SITECUSTOMIZE,
}
