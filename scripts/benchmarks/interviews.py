"""Scoring an hour's interview, made by joining the practice scripts."""

import json
from pathlib import Path

from .process import ROOT, earmark, new_workspace, print_heading, print_row

PRACTICE = ROOT / "tests/corpus/practice"
WORDS_AN_HOUR = 9000


def an_hour_of_talk() -> str:
    """No turn is said twice, since a sentence is embedded only once."""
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


def add_rubric(folder: Path, name: str, version: int) -> None:
    """As a version of the form "job"."""
    rubric = json.loads((PRACTICE / "rubrics" / f"{name}.json").read_text())
    (folder / "rubric.json").write_text(json.dumps(rubric | {"id": "job", "version": version}))
    earmark("forms", "add", folder / "rubric.json")


def scoring() -> None:
    """Each from a cold process."""
    with new_workspace() as folder:
        (folder / "hour.txt").write_text(an_hour_of_talk())
        add_rubric(folder, "bookkeeper", 1)
        first = earmark("extract", folder / "hour.txt", "--form", "job", "--json")
        record = json.loads(first.output)[0]["id"]
        runs = {"For the first time": first, "Again": earmark("reextract", record)}
        add_rubric(folder, "youth-coach", 2)
        runs["Again, with every criterion rewritten"] = earmark("reextract", record)
    print_heading("Scoring an hour's interview", "Time")
    for name, done in runs.items():
        print_row(name, f"{done.seconds:.2f} s")
