"""What has been released stays. To add to it, run this file and commit `surface.txt`."""

import importlib
import inspect
import re
import subprocess
import sys
from pathlib import Path

RELEASED = Path(__file__).with_name("surface.txt")
MODULES = ["board", *(f"queenside{part}" for part in ("", ".cluster", ".lab", ".logic"))]


def commands(*words):
    run = [sys.executable, "-m", "queenside", *words, "-h"]
    text = subprocess.run(run, capture_output=True, encoding="utf-8", check=True).stdout
    for short, long in re.findall(r"^  (?:(-\w), |    )(--[\w-]+)", text, re.MULTILINE):
        if long != "--help":
            yield from (" ".join(["$ queenside", *words, flag]) for flag in (short, long) if flag)
    listed = text.partition("Commands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (?!help)(\w+)", listed, re.MULTILINE):
        yield " ".join(["$ queenside", *words, name])
        yield from commands(*words, name)


def members(name, value):
    """A line for the name, and one for each parameter, with its place if it has one."""
    yield name
    if inspect.isclass(value):
        for part, member in vars(value).items():
            if part == "__init__" or not part.startswith("_"):
                yield from members(f"{name}.{part}", getattr(member, "__func__", member))
    elif inspect.isfunction(value):
        for place, parameter in enumerate(inspect.signature(value).parameters.values()):
            where = "*" if parameter.kind == parameter.KEYWORD_ONLY else place
            if parameter.name not in ("self", "cls") and not parameter.name.startswith("_"):
                yield f"{name}({where}: {parameter.name})"


def surface():
    yield from commands()
    for name in MODULES:
        module = importlib.import_module(name)
        for item in getattr(module, "__all__", ["Chessboard"]):
            yield from members(f"{name}.{item}", getattr(module, item))


def test_nothing_that_was_released_has_gone():
    released = set(RELEASED.read_text().splitlines())
    assert released and sorted(released - set(surface())) == []


if __name__ == "__main__":
    kept = RELEASED.read_text().splitlines() if RELEASED.exists() else []
    RELEASED.write_text("".join(f"{line}\n" for line in sorted({*kept, *surface()})))
