"""The growth benchmark: what ten times the input costs, for each shape of input.

Usage: [IIQ_GROUND=BINARY] growth.py [--corpus CORPUS] [--rounds N] [SHAPE...]

It exits with 1 when a shape costs more than 15 times the CPU time or memory, or passes a cap. The shapes
are checked against the demo install; CORPUS adds a real project and classpath. It needs GNU time and prlimit.
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from growth_parts import Files, script
from growth_shapes import SHAPES, Shape
from measure import Command, Cost, Failed, once, row, side_by_side, table

REPOSITORY = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("IIQ_GROUND", REPOSITORY / "target/release/iiq-ground")
DEMO = REPOSITORY / "examples/demo"
CAPS = ["prlimit", "--cpu=60", f"--data={2 << 30}"]
MAX_RATIO = 15
# How many times the cost of starting up the smaller input must cost.
MIN_WEIGHT = 5
FIRST_SIZE = 25
# A longer script or template is not read, and so would seem cheap.
MAX_FILE_BYTES = 4 << 20

# A name, and the commands for the input and for ten times it.
Pair = tuple[str, Command, Command]


def check(install: Path, *more: str | Path) -> Command:
    return [*CAPS, PROGRAM, "check", "--format", "json", "--iiq", install, *more]


def check_files(files: Files, folder: Path) -> Command:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return check(DEMO / "install", "--export", DEMO / "export", folder)


def weighty_size(shape: Shape, start_up: Cost, scratch: Path) -> int:
    """The first of the doubling sizes at which starting up cannot hide how the shape grows."""
    size, least = FIRST_SIZE, MIN_WEIGHT * start_up.cpu_milliseconds
    while max(map(len, shape(20 * size).values())) < MAX_FILE_BYTES:
        command = check_files(shape(size), scratch / str(size))
        # The machine's other work can only add to a cost.
        if all(once(command).cpu_milliseconds >= least for _ in range(2)):
            break
        size *= 2
    return size


def made_up(names: list[str], scratch: Path) -> Iterator[Pair]:
    [start_up] = side_by_side(check_files(script("return null;"), scratch / "start-up"))
    row("Starting up, on one empty rule", shown(start_up), "", "", "")
    for name in names:
        shape, folder = SHAPES[name], scratch / name
        size = weighty_size(shape, start_up, folder)
        small, large = (check_files(shape(n), folder / str(n)) for n in (size, 10 * size))
        yield f"{name.replace('_', ' ').capitalize()}, {size:,}", small, large
        shutil.rmtree(folder)


def real(corpus: Path, scratch: Path) -> Iterator[Pair]:
    install, config = corpus / "install-8.5", corpus / "project-large/config"
    for copy in range(10):
        shutil.copytree(config, scratch / f"projects/{copy}/objects")
    yield "`project-large`", check(install, scratch / "projects/0"), check(install, scratch / "projects")

    for copy in range(9):
        shutil.copytree(install / "WEB-INF/lib", scratch / f"jars/{copy}")
    more = [word for copy in range(9) for word in ("--classpath", str(scratch / f"jars/{copy}"))]
    rule = min(config.glob("Rule/*.xml"))
    yield "The classpath of `install-8.5`", check(install, rule), check(install, rule, *more)


def shown(cost: Cost) -> str:
    return f"{cost.cpu_milliseconds:,.0f} ms, {cost.mebibytes:,.0f} MiB"


def grows_linearly(pair: Pair, rounds: int) -> bool:
    name, small, large = pair
    try:
        one, ten = side_by_side(small, large, rounds=rounds)
    except Failed as failure:
        row(name, "", "past a cap", "", "")
        print(failure, file=sys.stderr)
        return False
    time, memory = ten.cpu_milliseconds / one.cpu_milliseconds, ten.mebibytes / one.mebibytes
    row(name, shown(one), shown(ten), f"{time:.1f}x", f"{memory:.1f}x")
    return max(time, memory) <= MAX_RATIO


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", help=f"any of {', '.join(SHAPES)}")
    parser.add_argument("--corpus", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if unknown := set(options.shapes) - set(SHAPES):
        parser.error(f"no such shape: {', '.join(unknown)}")
    table("Ten times the input", "Input", "Once", "Ten times", "CPU time", "Memory")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ["IIQ_GROUND_CACHE_DIR"] = str(scratch / "cache")
        sources = [made_up(options.shapes or list(SHAPES), scratch)]
        if options.corpus:
            sources.append(real(options.corpus.resolve(), scratch))
        results = [grows_linearly(pair, options.rounds) for source in sources for pair in source]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
