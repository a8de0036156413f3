"""Run the benchmarks on a quiet machine, and print their tables."""

import argparse
import subprocess
from collections.abc import Callable
from functools import partial

from . import desk, interviews, speech
from .process import BIN


def run_program(name: str) -> None:
    """Those written in C++ print their own lines, among those of QtTest."""
    done = subprocess.run([BIN / f"{name}_benchmark"], capture_output=True, text=True, check=True)
    chatter = ("***", "Config:", "PASS", "QINFO", "QWARN", "Totals:")
    print(*(line for line in done.stdout.splitlines() if not line.startswith(chatter)), sep="\n")


def main() -> None:
    """With no names, run them all."""
    benchmarks: dict[str, Callable[[], None]] = {
        "speech": speech.beside_peers,
        "long": speech.long_recordings,
        "scoring": interviews.scoring,
        "desk": desk.large_workspaces,
        **{
            name: partial(run_program, name)
            for name in ("window", "clerk", "queue", "erasure", "team")
        },
    }
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", choices=benchmarks)
    for name in parser.parse_args().names or benchmarks:
        print(f"\n## {name}", flush=True)
        benchmarks[name]()


main()
