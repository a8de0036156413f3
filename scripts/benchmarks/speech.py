"""Speech on the device: beside the peers, from a cold start, and on long recordings."""

import json
import statistics
from collections.abc import Sequence
from pathlib import Path

from .process import SHARED, Run, earmark, new_workspace, print_heading, print_row, run

AUDIO = SHARED / "corpus/audio"


def extract(files: Sequence[Path], form: str) -> tuple[Run, float]:
    """Also give the seconds of audio."""
    with new_workspace():
        earmark("suppliers", "import", SHARED / "corpus/suppliers.csv")
        done = earmark("extract", *files, "--form", form, "--json")
    return done, sum(record["duration"] for record in json.loads(done.output))


def beside_peers() -> None:
    """Each peer hears the same files after Earmark. Its first run, untimed, installs it."""
    peer = SHARED / "tools/peer"
    invoices = sorted(AUDIO.glob("invoices/*.opus"))
    run([peer, "moonshine", invoices[0]])
    print_heading("Work", "Engine", "Times real time", "Earmark is faster by", "Peak memory")
    for kind, stride, form, peers in [
        ("interviews", 1, "transcript", ["moonshine", "whisper-base"]),
        ("invoices", 3, "invoice", ["whisper-small"]),  # This peer is slow.
    ]:
        files = sorted(AUDIO.glob(f"{kind}/*.opus"))[::stride]
        ours, audio = extract(files, form)
        work = f"{len(files)} {kind}, {audio / 60:.0f} minutes"
        for name in ["Earmark", *peers]:
            done = run([peer, name, *files]) if name in peers else ours
            lead = f"{done.seconds / ours.seconds:.1f} times" if name in peers else ""
            print_row(work, name, f"{audio / done.seconds:.1f}", lead, f"{done.megabytes:.0f} MB")

    alone = [extract([file], "invoice") for file in invoices[:20]]
    near = [done.seconds for done, audio in alone if 25 <= audio <= 35]
    print(
        f"\nOne invoice of 25 to 35 s from a cold process: median {statistics.median(near):.2f} s, "
        f"at most {max(near):.2f} s, of {len(near)}"
    )


def long_recordings() -> None:
    """One file, made of the interviews played over and over."""
    print_heading("One recording", "Time", "Times real time", "Peak memory")
    for minutes in (20, 180):
        with new_workspace() as folder:
            playlist, talk = folder / "playlist.txt", folder / "talk.opus"
            parts = sorted(AUDIO.glob("interviews/*.opus")) * 4
            playlist.write_text("".join(f"file '{part}'\n" for part in parts))
            joining = ["-f", "concat", "-safe", "0", "-i", str(playlist), "-t", str(minutes * 60)]
            run(["ffmpeg", *joining, "-c", "copy", talk])
            done, audio = extract([talk], "transcript")
        speed = f"{audio / done.seconds:.0f}"
        print_row(f"{minutes} minutes", f"{done.seconds:.1f} s", speed, f"{done.megabytes:.0f} MB")
