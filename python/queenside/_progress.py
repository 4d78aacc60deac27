"""A progress bar for a terminal or a notebook, once the work has lasted a second."""

from __future__ import annotations

import html
import importlib
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Union

Progress = Union[bool, Callable[[float], object]]

_QUIET_START = 1.0
_REDRAW_AFTER = 0.2


@contextmanager
def reporter(label: str, progress: Progress) -> Iterator[Callable[[float], object]]:
    """What to call with the share of the work that is done, or with 0 while that is unknown."""
    if callable(progress):
        yield progress
    elif not progress:
        yield lambda share: None
    else:
        bar = _Bar(label)
        try:
            yield bar.update
        finally:
            bar.clear()


class _Bar:
    def __init__(self, label: str) -> None:
        self.label = label
        self.started = time.monotonic()
        self.next_drawing = _QUIET_START
        self.notebook_output: Any = None
        self.terminal_width = 0

    def update(self, share: float) -> None:
        elapsed = time.monotonic() - self.started
        if elapsed < self.next_drawing:
            return
        self.next_drawing = elapsed + _REDRAW_AFTER
        if share > 0:
            text = f"{share:4.0%} {_duration(elapsed * (1 - share) / share)} left"
        else:
            text = f"{_duration(elapsed)} so far"
        if _in_notebook():
            value = f' value="{share:.4f}"' if share > 0 else ""
            self.display(f"{html.escape(self.label)} <progress{value}></progress> {text}")
        elif sys.stderr is not None and sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1
            room = max(0, min(40, width - len(self.label) - len(text) - 4))
            bar = f"[{'#' * round(share * room):-<{room}}] " if share > 0 else ""
            self.write(f"{self.label} {bar}{text}"[:width])

    def clear(self) -> None:
        if self.notebook_output is not None:
            self.display("")
        if self.terminal_width:
            self.write("")

    def display(self, markup: str) -> None:
        content = {"text/html": markup, "text/plain": ""}
        if self.notebook_output is None:
            display = importlib.import_module("IPython.display").display
            self.notebook_output = display(content, raw=True, display_id=True)
        else:
            self.notebook_output.update(content, raw=True)

    def write(self, line: str) -> None:
        # Noted first, so that the line is cleared even if Ctrl-C comes while it is printed.
        self.terminal_width = max(self.terminal_width, len(line))
        print(f"\r{line:<{self.terminal_width}}\r", end="", file=sys.stderr, flush=True)


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def _duration(seconds: float) -> str:
    for unit, name in ((86400, "days"), (3600, "hours"), (60, "minutes")):
        if seconds >= 2 * unit:
            return f"{seconds / unit:.0f} {name}"
    return f"{seconds:.0f} s"
