"""Our dealer and Simon Tatham's, each run as a whole process."""

import os
import resource
import shutil
import subprocess
import sys
import time
from typing import NamedTuple

NO_PEER = "`sgt-mines` was not found: install Debian's `sgt-puzzles`"
PEER = shutil.which("sgt-mines", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))


class Run(NamedTuple):
    cpu: float
    """Seconds, user and system."""
    wall: float
    lines: list[str]


def ours(level: str, *options: object, exits: int = 0) -> Run:
    return command("deal", level, *options, exits=exits)


def command(*arguments: object, exits: int = 0) -> Run:
    return _timed([sys.executable, "-m", "owlsweeper", *map(str, arguments)], exits)


def theirs(level: str, count: int) -> Run:
    """`level` is a size such as 30x16x99."""
    if not PEER:
        raise FileNotFoundError(NO_PEER)
    return _timed([PEER, "--generate", str(count), "n".join(level.rsplit("x", 1))], 0)


def _timed(command: list[str], exits: int) -> Run:
    cpu, wall = _cpu_of_children(), time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    cpu, wall = _cpu_of_children() - cpu, time.perf_counter() - wall
    if done.returncode != exits:
        raise RuntimeError(f"{' '.join(command)} exited {done.returncode}: {done.stderr}")
    return Run(cpu, wall, done.stdout.splitlines())


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
