"""The commands and the window's process, on workspaces of many short transcripts."""

import itertools
import os
import random
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from .process import (
    BIN,
    earmark,
    median_seconds,
    new_workspace,
    peak_megabytes,
    print_heading,
    print_row,
    processor_seconds,
)

STARTS = ["Ash", "Brack", "Cold", "Dun", "Elm", "Fair", "Glen", "Hart", "Kirk", "Long"]
ENDS = ["bourne", "bury", "combe", "dale", "ford", "gate", "ley", "mouth", "stead", "wick"]
TRADES = [
    "Bakery",
    "Cables",
    "Dairy",
    "Fabrics",
    "Glass",
    "Haulage",
    "Joinery",
    "Metals",
    "Paper",
    "Tools",
]
SUPPLIERS = [
    f"{start}{end} {trade}" for start, end, trade in itertools.product(STARTS, ENDS, TRADES)
]


def write_notes(folder: Path, records: int, suppliers: list[str]) -> None:
    """Invoices that differ in supplier, number, date and sums."""
    folder.mkdir()
    dice = random.Random(records)
    for number in range(records):
        net, tax = 100 + number, dice.randint(5, 60)
        (folder / f"{number}.txt").write_text(
            f"Invoice from {dice.choice(suppliers)}, invoice number {100_000 + number}, dated June "
            f"{dice.randint(1, 28)} 2026. Subtotal {net} dollars, tax {tax} dollars, "
            f"total {net + tax} dollars."
        )


def as_time(seconds: float) -> str:
    """In the unit that suits it."""
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def watch_window() -> None:
    """It counts as loaded once its threads have all but stopped working."""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    start = busy = time.monotonic()
    window = subprocess.Popen([BIN / "earmark"], env=environment, stderr=subprocess.DEVNULL)
    try:
        used = 0.0
        while time.monotonic() - busy < 1:
            time.sleep(0.02)
            with suppress(OSError):  # A thread ended while it was being read.
                before, used = used, processor_seconds(window.pid)
                busy = time.monotonic() if used - before > 0.004 else busy
        time.sleep(20)
        idle = (processor_seconds(window.pid) - used) / 20
        print_row("The window's process, from start to rest", as_time(busy - start))
        print_row("Its peak memory", f"{peak_megabytes(window.pid):.0f} MB")
        print_row("Its share of a core when idle", f"{max(idle, 0):.2%}")
    finally:
        window.terminate()
        window.wait()


def measure(records: int, suppliers: list[str]) -> None:
    """Take the records from intake to erasure."""
    print_heading(f"{records:,} records from {len(suppliers):,} supplier(s)", "Result")
    with new_workspace() as folder:

        def timed(title: str, *arguments: str | Path) -> str:
            done = earmark(*arguments)
            memory = f", {done.megabytes:.0f} MB" if done.seconds > 1 else ""
            print_row(title, as_time(done.seconds) + memory)
            return done.output

        write_notes(folder / "notes", records, suppliers)
        (folder / "suppliers.csv").write_text("\n".join(["Name", *SUPPLIERS]))
        timed("`suppliers import`, 1,000", "suppliers", "import", folder / "suppliers.csv")
        timed("`add`", "add", folder / "notes", "--locale", "en-US", "--recorded", "2026-07-01")
        timed("`work`", "work", "--until-idle")
        ids = [line.split()[0] for line in timed("`list`", "list").splitlines()]
        watch_window()
        some = ids[:: len(ids) // 9]
        for name, *rest in [["show"], ["set", "po_number", "7"], ["accept"]]:
            print_row(f"`{name}`", as_time(median_seconds([[name, each, *rest] for each in some])))
        print_row("`status`", as_time(median_seconds([["status"]] * 9)))
        timed("`accept-clean`", "accept-clean")
        accepted = earmark("list", "--state", "accepted").output.count("\n")
        print_row("Records accepted, and so exported", f"{accepted:,}")
        for kind in ("csv", "json", "xero"):
            timed(f"`export`, {kind}", "export", "--format", kind, "--out", folder / kind)
        timed("`erase`, to the last byte", "erase", some[0])


def large_workspaces() -> None:
    """From 5,000 to 50,000 records, time should grow no faster than the work."""
    measure(5_000, SUPPLIERS)
    measure(50_000, SUPPLIERS)
    measure(50_000, SUPPLIERS[:1])
