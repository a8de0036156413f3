"""Measure the first listen: word errors, word times and speakers. Prints a table.

usage: python3 scripts/measure_hearing.py CORPUS AN4
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, permutations, zip_longest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
Json = dict[str, Any]

SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
SMALL += " fifteen sixteen seventeen eighteen nineteen"
ORDINALS = "oh first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
ORDINALS += " thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: n for names in (SMALL, ORDINALS) for n, word in enumerate(names.split())}
NUMBERS |= {word: 20 + 10 * n for n, word in enumerate(TENS.split())}
OFTEN_A_SIGN = re.compile(r"\b(a|and|point|dash|slash|percent|pence|(dollar|pound|euro|cent)s?)\b")


def plain_words(text: str) -> list[str]:
    """Makes "$412" and "four hundred and twelve dollars" alike: each digit is a word."""
    text = re.sub(r"'|\.00\b|(?<=\d)(st|nd|rd|th)\b", "", text.lower())
    words: list[str] = []
    number: int | None = None
    for word in re.findall(r"[a-z]+|[\d,.?]", OFTEN_A_SIGN.sub("", text) + "."):
        value = NUMBERS.get(word)
        if word == "hundred":
            number = (number or 1) + (number or 1) % 1000 * 99
        elif word == "thousand":
            number = (number or 1) * 1000
        elif number and value and number % (10 if value < 10 and number > 10 else 100) == 0:
            number += value
        else:
            words += "" if number is None else str(number)
            number = value
            words += [word] if value is None and word.isalnum() else []
    return words


def edits(said: Sequence[str], heard: Sequence[str]) -> int:
    row = list(range(len(heard) + 1))
    for i, truth in enumerate(said, 1):
        above, row = row, [i]
        for j, word in enumerate(heard):
            row.append(min(above[j] + (word != truth), above[j + 1] + 1, row[j] + 1))
    return row[-1]


def transcribe(paths: list[Path]) -> list[Json]:
    with tempfile.TemporaryDirectory() as workspace:
        options = ["--form", "transcript", "--json", "--workspace", workspace]
        records = json.loads(subprocess.check_output([ROOT / "run", "extract", *options, *paths]))
    by_name = {record["name"]: record for record in records}
    return [by_name[path.name] for path in paths]


def report(figure: str, shares: list[tuple[int, int]]) -> None:
    count, total = map(sum, zip(*shares, strict=True))
    print(f"| {figure} | {count / total:.1%} of {total} |", flush=True)


def word_errors(said: str, record: Json) -> tuple[int, int]:
    words = plain_words(said)
    return edits(words, plain_words(record["transcript"]["text"])), len(words)


def in_their_sentence(sentences: list[Json], record: Json) -> tuple[int, int]:
    """Of long words that were said only once, with a quarter of a second's grace."""
    said = [(word, s) for s in sentences for word in re.findall(r"\w{6,}", s["text"].lower())]
    counts = Counter(word for word, _ in said)
    homes = {word: sentence for word, sentence in said if counts[word] == 1}
    inside = [
        home["start"] - 0.25 <= word["start"] and word["end"] <= home["end"] + 0.25
        for word in record["transcript"]["words"]
        if (home := homes.get(re.sub(r"\W", "", word["text"].lower())))
    ]
    return sum(inside), len(inside)


def right_speaker(sentences: list[Json], record: Json) -> tuple[int, int]:
    """Under the best pairing of labels with people. A spare label's words are all wrong."""
    pairs: Counter[tuple[str, str]] = Counter()
    for word in record["transcript"]["words"]:
        middle = (word["start"] + word["end"]) / 2
        nearest = min(sentences, key=lambda s: max(s["start"] - middle, middle - s["end"]))
        pairs[word["speaker"], nearest["speaker"]] += 1
    people = {sentence["speaker"] for sentence in sentences}
    pairings = (zip(labels, people, strict=True) for labels in permutations("ABCDEF", len(people)))
    return max(sum(pairs[pair] for pair in pairing) for pairing in pairings), pairs.total()


def measure_corpus(folder: Path) -> None:
    timings = [json.loads(line) for line in (folder / "timings.jsonl").read_text().splitlines()]
    records = transcribe([folder / f"{timing['id']}.opus" for timing in timings])
    both = [(timing["sentences"], record) for timing, record in zip(timings, records, strict=True)]
    errors = [word_errors(" ".join(s["text"] for s in said), record) for said, record in both]
    report(f"{folder.name}: word errors", errors)
    report(f"{folder.name}: words in their sentence", [in_their_sentence(*one) for one in both])
    report(f"{folder.name}: words with the right speaker", [right_speaker(*one) for one in both])


def dialogue(path: Path, turns: list[tuple[str, Path, float]], in_stereo: bool) -> list[Json]:
    """Joins clips, each with its speaker and length, and returns when each is heard."""
    inputs = [str(argument) for _, clip, _ in turns for argument in ("-i", clip)]
    graph = f"concat=n={len(turns)}:v=0:a=1"
    if in_stereo:
        sides = [int(speaker != turns[0][0]) for speaker, _, _ in turns]
        pans = "".join(f"[{n}]pan=stereo|c{side}=c0[s{n}];" for n, side in enumerate(sides))
        graph = pans + "".join(f"[s{n}]" for n in range(len(turns))) + graph
    join = ["-filter_complex", graph, str(path)]
    subprocess.run([ROOT / "build/toolchain/bin/ffmpeg", "-v", "error", *inputs, *join], check=True)
    sentences: list[Json] = []
    for speaker, _, seconds in turns:
        start = sentences[-1]["end"] if sentences else 0
        sentences.append({"speaker": speaker, "start": start, "end": start + seconds})
    return sentences


def measure_real_voices(folder: Path) -> None:
    texts = dict(line.split("\t") for line in (folder / "refs.tsv").read_text().splitlines()[1:])
    letters, words = [], []
    clips = defaultdict(list)
    for record in transcribe([folder / name for name in texts]):
        said, speaker = texts[record["name"]], record["name"].split("-")[1]
        clips[speaker].append((speaker, folder / record["name"], record["duration"]))
        if re.fullmatch(r"\w( \w)+", said):
            heard = re.sub(r"\W", "", record["transcript"]["text"].upper())
            letters.append((edits(said.split(), heard), len(said.split())))
        else:
            words.append(word_errors(said, record))
    report("AN4: letter errors in spelled names", letters)
    report("AN4: word errors in numbers and dates", words)

    talkers = sorted(speaker for speaker in clips if len(clips[speaker]) >= 3)
    same_sex = [(a, b) for a, b in combinations(talkers, 2) if a[0] == b[0]][::5]
    for in_stereo, setting in ((False, "of the same sex"), (True, "with a channel each")):
        with tempfile.TemporaryDirectory() as scratch:
            talks = {}
            for a, b in same_sex:
                turns = [turn for pair in zip_longest(clips[a], clips[b]) for turn in pair if turn]
                path = Path(scratch, f"{a}-{b}.wav")
                talks[path] = dialogue(path, turns, in_stereo)
            shares = list(map(right_speaker, talks.values(), transcribe(list(talks))))
        report(f"AN4: words with the right speaker, in {len(talks)} pairs {setting}", shares)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    measure_real_voices(Path(sys.argv[2]))
    for kind in ("interviews", "invoices"):
        measure_corpus(Path(sys.argv[1], "audio", kind))
