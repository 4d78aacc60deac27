"""What a ledger adds to a count, and how evenly shards divide one."""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import Run, print_table, timed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=int, default=20, help="the board's size (default: 20)")
    parser.add_argument("--shards", type=int, default=8, help="how many shards (default: 8)")
    parser.add_argument("--rounds", type=int, default=3, help="turns with and without a ledger")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the ledgers here")


def run(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            sys.exit(f"{folder} is not empty, and a count that resumes cannot be timed")
        total = time_shards(args, folder)
        if args.rounds:
            time_keeping(args, Path(scratch) / "whole.ledger", total)


def queenside(args: argparse.Namespace, *words: object, expect: str | None = None) -> Run:
    command = [args.queenside, *map(str, words)]
    done = timed(command)
    if done.code != 0 or expect not in (None, done.output.strip()):
        sys.exit(f"{' '.join(command)} exited with {done.code} and printed {done.output!r}")
    return done


def time_shards(args: argparse.Namespace, folder: Path) -> str:
    """Returns the total, which `merge` has held to the published one."""
    ledgers = [folder / f"{index}.ledger" for index in range(args.shards)]
    seconds = []
    for index, ledger in enumerate(ledgers):
        options = ["--threads", 1, "--ledger", ledger, "--shard", f"{index}/{args.shards}"]
        seconds.append(queenside(args, "count", args.size, *options, expect="").cpu)
    mean = statistics.mean(seconds)
    rows = [[str(index), f"{cpu:.2f}", f"{cpu / mean:.3f}"] for index, cpu in enumerate(seconds)]
    print_table(["Shard", "CPU seconds", "Over the mean"], rows)

    merged = queenside(args, "merge", *ledgers, "-o", folder / "merged.ledger")
    print(f"Q({args.size}) = {merged.output.strip()}\n")
    return merged.output.strip()


def time_keeping(args: argparse.Namespace, ledger: Path, total: str) -> None:
    """Whole runs differ by more than a ledger costs, so the thread that keeps it is timed too."""
    count = [args.queenside, "count", str(args.size), "--threads", "1"]
    bare, kept = [], []
    for _ in range(args.rounds):
        bare.append(thread_seconds(count, total))
        kept.append(thread_seconds([*count, "--ledger", str(ledger)], total))
        ledger.unlink()
    without, with_one = ([statistics.median(x) for x in zip(*runs)] for runs in (bare, kept))
    rows = [
        [name, f"{a:.3f}", f"{b:.3f}", f"{(b - a) / without[0]:+.2%}"]
        for name, a, b in zip(["All threads", "Main thread"], without, with_one)
    ]
    print_table(["Median CPU seconds", "No ledger", "Ledger", "Added to the count"], rows)


def thread_seconds(command: list[str], total: str) -> tuple[float, float]:
    """The CPU time of all threads, and of the main one, which counts nothing. Linux only."""
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    # The main thread's time can be read only until the process is reaped.
    os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
    nanoseconds = int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0])
    usage = os.wait4(process.pid, 0)[2]
    if process.communicate()[0].strip() != total:
        sys.exit(f"{' '.join(command)} did not print {total}")
    return usage.ru_utime + usage.ru_stime, nanoseconds / 1e9
