"""Measures the language server on the corpus. Run it from the repository: python3 -m benchmarks.editor

It exits with 1 when diagnostics differ from `check`'s, the server panics, or a rename changes the findings.
"""

import argparse
import json
import shlex
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.editor import agreement, latency, renaming, typing_out
from benchmarks.editor.client import Client
from benchmarks.editor.subject import Subject

SIZES = {
    "agreement": "files (default: all)",
    "typing": f"scripts (default: {typing_out.SCRIPTS})",
    "renaming": "methods (default: all)",
    "latency": f"rounds in each rule (default: {latency.ROUNDS})",
    "memory": f"edits (default: {latency.SESSION_EDITS})",
}


def part(word: str) -> tuple[str, int | None]:
    name, _, size = word.partition("=")
    if name not in SIZES or (size and int(size) < 1):
        raise ValueError(word)
    return name, int(size) if size else None


def main() -> None:
    parser = argparse.ArgumentParser("python3 -m benchmarks.editor", description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder of `install-8.5`, `project-large` and the rest")
    sizes = "; ".join(f"`{name}`, in {unit}" for name, unit in SIZES.items())
    parser.add_argument(
        "parts", nargs="*", type=part, metavar="PART[=SIZE]", help=f"all, or some of: {sizes}"
    )
    parser.add_argument("--program", type=Path, default=Path("target/release/iiq-ground"))
    parser.add_argument(
        "--peer", type=shlex.split, metavar="COMMAND", help="another server, to time beside ours"
    )
    parser.add_argument("--peer-options", type=json.loads, metavar="JSON", help="its `initializationOptions`")
    parser.add_argument(
        "--max-kib", type=int, help="type in no larger file, since each token has it all checked"
    )
    arguments = parser.parse_intermixed_args()

    subject = Subject(arguments.program.resolve(), arguments.corpus.resolve())
    peer = partial(Client, arguments.peer, [subject.project], options=arguments.peer_options)
    parts: dict[str, Callable[[Subject, int | None], bool]] = {
        "agreement": agreement.measure,
        "typing": partial(typing_out.measure, max_kib=arguments.max_kib),
        "renaming": renaming.measure,
        "latency": partial(latency.measure, peer=peer if arguments.peer else None),
        "memory": latency.measure_memory,
    }
    held = [parts[name](subject, size) for name, size in arguments.parts or map(part, SIZES)]
    raise SystemExit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
