"""Whether the server's diagnostics are the findings of `check`."""

import re
from collections import Counter
from pathlib import Path

from benchmarks.editor.client import Document
from benchmarks.editor.subject import Subject, files_in, sample
from benchmarks.editor.text import Json, read
from benchmarks.speed.measure import row, table

Key = tuple[str, int, int, int, int]

DOCTYPE = re.compile(r"<!DOCTYPE (?!jasperReport)[^>]*sailpoint\.dtd")


def of_finding(it: Json) -> Key:
    return it["code"], it["line"], it["column"], it["end_line"], it["end_column"]


def of_diagnostic(it: Json) -> Key:
    start, end = it["range"]["start"], it["range"]["end"]
    return it["code"], start["line"] + 1, start["character"] + 1, end["line"] + 1, end["character"] + 1


def identityiq_files(subject: Subject, paths: list[Path]) -> list[Path]:
    """`check` checks any file that is named, while the server must be silent on other XML."""
    walk = subject.check(subject.project)
    walked = {subject.project / it["path"] for it in walk["files"] + walk.get("dropped", [])}
    return [it for it in paths if it in walked or it.suffix == ".bsh" or DOCTYPE.search(read(it))]


def measure(subject: Subject, size: int | None) -> bool:
    paths = sample(files_in(subject.project), size)
    ours = identityiq_files(subject, paths)
    report = subject.check(subject.project, ours)
    expected = {
        subject.project / it["path"]: Counter(map(of_finding, it["findings"])) for it in report["files"]
    }
    differences, diagnostics = [], 0
    with subject.client(pulls=True) as client:
        for path in paths:
            with Document(client, path) as document:
                found = Counter(map(of_diagnostic, document.ask("diagnostic")["items"]))
            diagnostics += found.total()
            if found != (wanted := expected.get(path, Counter())):
                name = path.relative_to(subject.project)
                differences.append(f"- {name}: lacks {[*wanted - found]}, adds {[*found - wanted]}")
    table("Diagnostics against `check`", "Files", "Other XML", "Findings", "Diagnostics", "Files that differ")
    row(
        len(ours),
        len(paths) - len(ours),
        sum(it.total() for it in expected.values()),
        diagnostics,
        len(differences),
    )
    print("", *differences, sep="\n")
    return not differences
