#!/usr/bin/env python3
"""Scores a user's own form on real spoken coffee orders, and prints the figures as JSON.

The folder holds the recordings and their labels.json. EARMARK names the program (default ./run).
"""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
FORM = ROOT / "tests/corpus/orders/form.json"


def read_orders(recordings: list[Path]) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as workspace:

        def earmark(*arguments: str | Path) -> bytes:
            program = os.environ.get("EARMARK", ROOT / "run")
            command = [program, *arguments, "--workspace", workspace, "--json"]
            return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout

        form = json.loads(earmark("forms", "add", FORM))[0]["id"]
        output = earmark("extract", *recordings, "--form", form, "--locale", "en-US")
        return list(json.loads(output))


def percent(outcomes: list[bool]) -> float:
    return round(100 * sum(outcomes) / max(len(outcomes), 1), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    labels = json.loads((folder / "labels.json").read_text())

    # For each field of each order: what was read, what was said, and whether it was checked.
    orders = [
        [
            (field["value"], labels[record["name"]].get(key), field["status"] == "checked")
            for key, field in record["fields"].items()
        ]
        for record in read_orders([folder / name for name in labels])
    ]
    slots = [slot for order in orders for slot in order]
    figures = {
        "slots": sum(said is not None for _, said, _ in slots),
        "right": percent([read == said for read, said, _ in slots if said]),
        "invented": percent([read is not None for read, said, _ in slots if not said]),
        "checked_and_right": percent([sure and read == said for read, said, sure in slots if said]),
        "wrong_among_checked": percent([read != said for read, said, sure in slots if sure]),
        "whole_orders": percent([all(read == said for read, said, _ in order) for order in orders]),
    }
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    main()
