"""Renames each library method, applies the edits to a copy of the project, and runs `check` on that."""

import html
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlparse

from benchmarks.editor.agreement import of_finding
from benchmarks.editor.client import REQUEST_FAILED, Client, Document, ServerError
from benchmarks.editor.subject import Subject, files_in, sample
from benchmarks.editor.text import Json, edited, encoding_of, read
from benchmarks.speed.measure import row, table

LOADING = re.compile(r"<(ReferencedRules|RuleLibraries|Includes)>(.*?)</\1>", re.DOTALL)
METHOD = 6
UNCHANGED, CHANGED = "Renamed, with the same findings", "Renamed, with other findings"


def names_in(text: str, element: str) -> set[str]:
    return {html.unescape(it[2]) for it in re.finditer(rf"""<{element}\s[^>]*?\bname=(["'])(.*?)\1""", text)}


def library_methods(client: Client, project: Path) -> Iterator[tuple[Path, Json]]:
    """A library is a rule that some object of the project loads."""
    texts = {path: read(path) for path in files_in(project)}
    lists = (match[2] for text in texts.values() for match in LOADING.finditer(text))
    libraries = {name for text in lists for name in names_in(text, "Reference")}
    for path in (path for path, text in texts.items() if names_in(text, "Rule") & libraries):
        with Document(client, path) as document:
            rules = [it for it in document.ask("documentSymbol") or [] if it["name"] in libraries]
        yield from ((path, it) for rule in rules for it in rule["children"] if it["kind"] == METHOD)


def outcome(subject: Subject, project: Path) -> Json:
    """The summary counts the calls that resolve, so it shows a lost call that causes no finding."""
    report = subject.check(project)
    findings = {
        file["path"]: sorted(
            (of_finding(it), it["verdict"]) for it in file["findings"] + file.get("vendor", [])
        )
        for file in report["files"]
    }
    return report["summary"], findings


def outcome_after(subject: Subject, copy: Path, changes: Json) -> Json:
    originals = {Path(unquote(urlparse(uri).path)): edits for uri, edits in changes.items()}
    copies = {path: copy / path.relative_to(subject.project) for path in originals}
    for path, edits in originals.items():
        copies[path].write_bytes(edited(read(path), edits).encode(encoding_of(path)))
    after = outcome(subject, copy)
    for path, copied in copies.items():
        shutil.copyfile(path, copied)
    return after


def measure(subject: Subject, size: int | None) -> bool:
    counts, notes, edits = Counter({UNCHANGED: 0, CHANGED: 0}), [], 0
    with tempfile.TemporaryDirectory() as scratch, subject.client(pulls=True) as client:
        copy = Path(shutil.copytree(subject.project, Path(scratch, "project"), copy_function=shutil.copyfile))
        before = outcome(subject, copy)
        for path, method in sample(list(library_methods(client, subject.project)), size):
            name = method["name"]
            # As long as the old name, so that no finding moves.
            new_name = name[:-1] + ("Z" if name.endswith("Q") else "Q")
            with Document(client, path) as document:
                try:
                    answer = document.ask(
                        "rename", position=method["selectionRange"]["start"], newName=new_name
                    )
                except ServerError as error:
                    if error.code != REQUEST_FAILED:
                        raise
                    counts["Refused: " + re.sub(r"^.*? is not renamed: (.*?:\d+ )?", "", str(error))] += 1
                    notes.append(f"- {path.name}: {error}")
                    continue
            changes = answer["changes"]
            assert changes, f"renaming `{name}` in {path} neither edits nor refuses"
            edits += sum(map(len, changes.values()))
            is_same = outcome_after(subject, copy, changes) == before
            counts[UNCHANGED if is_same else CHANGED] += 1
            if not is_same:
                notes.insert(0, f"- {path.name}: renaming `{name}` changes the findings.")
    table(f"Renaming {counts.total():,} library methods, in {edits:,} edits", "Outcome", "Methods")
    for label, count in counts.items():
        row(label, count)
    print("", *notes, sep="\n")
    return not counts[CHANGED]
