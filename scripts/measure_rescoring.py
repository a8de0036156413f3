"""Time the scoring of an hour's interview, made by joining practice scripts. Prints a table.

usage: python3 scripts/measure_rescoring.py    (EARMARK names the program; the default is ./run)
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PRACTICE = ROOT / "tests/corpus/practice"
WORDS_AN_HOUR = 9000


def an_hour_of_talk() -> str:
    scripts = (PRACTICE / "interviews.jsonl").read_text().splitlines()
    turns = [turn for script in scripts for turn in json.loads(script)["turns"]]
    answers = (PRACTICE / "answers.jsonl").read_text().splitlines()
    turns += [{"speaker": "candidate", **json.loads(answer)} for answer in answers]
    lines, words = [], 0
    for turn in turns:
        words += len(turn["text"].split())
        if words <= WORDS_AN_HOUR:
            lines.append(f"{turn['speaker']}: {turn['text']}\n")
    return "".join(lines)


def measure(folder: Path) -> None:
    def earmark(*arguments: str | Path) -> bytes:
        program = os.environ.get("EARMARK", ROOT / "run")
        return subprocess.check_output([program, *arguments, "--workspace", folder / "workspace"])

    def report(figure: str, *arguments: str | Path) -> None:
        start = time.monotonic()
        earmark(*arguments)
        print(f"| {figure} | {time.monotonic() - start:.2f} s |", flush=True)

    def add_rubric(name: str, version: int) -> None:
        rubric = json.loads((PRACTICE / "rubrics" / f"{name}.json").read_text())
        (folder / "rubric.json").write_text(json.dumps(rubric | {"id": "job", "version": version}))
        earmark("forms", "add", folder / "rubric.json")

    (folder / "hour.txt").write_text(an_hour_of_talk())
    add_rubric("bookkeeper", 1)
    report("Scoring for the first time", "extract", folder / "hour.txt", "--form", "job")
    record = json.loads(earmark("list", "--json"))[0]["id"]
    report("Scoring again", "reextract", record)
    add_rubric("youth-coach", 2)
    report("Scoring again, with every criterion rewritten", "reextract", record)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch))
