"""Times whole processes, and watches their memory through Linux's /proc."""

import os
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build/release/bin"
SHARED = ROOT.parent / "shared"

Argument = str | Path


@dataclass(frozen=True)
class Run:
    """What one process, with its children, took and printed."""

    seconds: float
    megabytes: float
    output: str


def family(pid: int) -> list[int]:
    """The process and all that descend from it."""
    children = (path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(each for some in children for child in some for each in family(int(child)))]


def peak_megabytes(pid: int) -> float:
    """The sum of each living process's own peak, which is never less than the peak of their sum."""
    lines = (line for each in family(pid) for line in read_proc(each, "status").splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) * 1024 / 1e6


def processor_seconds(pid: int) -> float:
    """Of all the threads that are alive in the family."""
    paths = (
        path for each in family(pid) for path in Path(f"/proc/{each}/task").glob("*/schedstat")
    )
    return sum(int(path.read_text().split()[0]) for path in paths) / 1e9


def read_proc(pid: int, name: str) -> str:
    """One of a process's files in /proc."""
    return Path(f"/proc/{pid}/{name}").read_text()


def run(command: Sequence[Argument]) -> Run:
    """Fail unless the command succeeds."""
    peak = 0.0
    ended = threading.Event()

    def watch(pid: int) -> None:
        nonlocal peak
        while not ended.wait(0.2):
            with suppress(OSError):  # It ended while it was being read.
                peak = max(peak, peak_megabytes(pid))

    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.monotonic()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        threading.Thread(target=watch, args=[process.pid]).start()
        status = process.wait()
        seconds = time.monotonic() - start
        ended.set()
        output.seek(0)
        errors.seek(0)
        if status != 0:
            raise RuntimeError(f"{command[:2]} failed: {errors.read()[-500:]}")
        return Run(seconds, peak, output.read())


def earmark(*arguments: Argument) -> Run:
    """Run a command in the current workspace."""
    return run([BIN / "earmark", *arguments])


def median_seconds(commands: Sequence[Sequence[Argument]]) -> float:
    """Of several earmark commands."""
    return statistics.median(earmark(*command).seconds for command in commands)


@contextmanager
def new_workspace() -> Iterator[Path]:
    """Give a scratch folder, with the current workspace and the window's settings inside it."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(EARMARK_WORKSPACE=f"{folder}/workspace", XDG_CONFIG_HOME=folder)
        yield Path(folder)


def print_row(*cells: str) -> None:
    """Of a table in Markdown, at once, since the next may take minutes."""
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(*cells: str) -> None:
    """Start a table."""
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))
