"""Files as an editor holds them, and the protocol's positions, counted in characters."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Json = Any

LINE_BREAK = re.compile(r"\r\n|\r|\n")


def encoding_of(path: Path) -> str:
    data = path.read_bytes()
    try:
        data.decode()
    except UnicodeDecodeError:
        return "latin-1"
    return "utf-8-sig" if data.startswith(b"\xef\xbb\xbf") else "utf-8"


def read(path: Path) -> str:
    """With its own line breaks."""
    return path.read_bytes().decode(encoding_of(path))


def position(text: str, offset: int) -> Json:
    breaks = text.count("\n", 0, offset) + text.count("\r", 0, offset) - text.count("\r\n", 0, offset)
    start = max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)) + 1
    return {"line": breaks, "character": offset - start}


def edited(text: str, edits: Iterable[Json]) -> str:
    starts = [0, *(match.end() for match in LINE_BREAK.finditer(text))]

    def offset(place: Json) -> int:
        return int(starts[place["line"]] + place["character"])

    for edit in sorted(edits, key=lambda it: offset(it["range"]["start"]), reverse=True):
        text = text[: offset(edit["range"]["start"])] + edit["newText"] + text[offset(edit["range"]["end"]) :]
    return text
