"""How soon a server answers in a 200-line rule, beside a peer, and its memory over a long session."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from benchmarks.editor.client import Client, Document
from benchmarks.editor.subject import Subject
from benchmarks.editor.text import read
from benchmarks.speed.measure import row, table

RULES, ROUNDS, SESSION_EDITS = 5, 20, 10_000
# A peer that compiles as it runs is timed once it has warmed up.
WARMING_ROUNDS = 3
# Longer than the pause after which the server lets other documents follow an edit.
PAUSE_SECONDS, EDITS_BETWEEN_PAUSES = 0.2, 100
EDIT, FIRST = "An edit, to its diagnostics", "Starting, to the first diagnostics"
COMPLETIONS = {"A dot, to the members of `context`": "context.", "A letter, to the names in scope": "c"}


def rules_near_200_lines(subject: Subject) -> list[Path]:
    """In ASCII, so that positions are the same in any encoding."""
    texts = {path: read(path) for path in sorted((subject.project / "config/Rule").glob("*.xml"))}
    single = [
        path for path, it in texts.items() if it.count("<Rule ") == it.count("]]>") == 1 and it.isascii()
    ]
    return sorted(single, key=lambda path: abs(texts[path].count("\n") - 200))[:RULES]


class Typist:
    """Keeps rewriting one new line at the end of a rule's script."""

    def __init__(self, document: Document) -> None:
        self.document, self.start, self.line = document, document.text.index("]]>"), ""
        document.await_diagnostics()

    def write(self, line: str) -> None:
        self.document.replace(self.start, self.start + len(self.line), f"\n{line}\n")
        self.line = f"\n{line}\n"

    def edit(self, number: int) -> float:
        started = time.perf_counter()
        self.write(f'String name{number} = "text {number}".trim();')
        self.document.await_diagnostics()
        return self.document.client.arrival - started

    def complete(self, line: str) -> float:
        """From the keystroke, since that is what a user waits for. The diagnostics may come first or last."""
        started = time.perf_counter()
        self.write(line)
        offered = self.document.completions(self.start + 1 + len(line))
        elapsed = self.document.client.arrival - started
        assert offered, f"nothing is offered after `{line}`"
        self.document.await_diagnostics()
        return elapsed


def time_first_diagnostics(start: Callable[[], Client], rule: Path) -> float:
    started = time.perf_counter()
    with start() as client:
        Document(client, rule).await_diagnostics()
        return client.arrival - started


def measure(subject: Subject, size: int | None, peer: Callable[[], Client] | None) -> bool:
    """The servers take turns, so that both meet the same load."""
    servers: Sequence[Callable[[], Client]] = [subject.client, *([peer] if peer else [])]
    seconds: dict[str, list[list[float]]] = defaultdict(lambda: [[] for _ in servers])
    rules = rules_near_200_lines(subject)
    for start in servers:
        time_first_diagnostics(start, rules[0])
    for rule in rules:
        for index, start in enumerate(servers):
            seconds[FIRST][index].append(time_first_diagnostics(start, rule))
    with ExitStack() as stack:
        clients = [stack.enter_context(start()) for start in servers]
        for rule in rules:
            typists = [Typist(stack.enter_context(Document(client, rule))) for client in clients]
            for number in range(WARMING_ROUNDS + (size or ROUNDS)):
                for index, typist in enumerate(typists):
                    times = {EDIT: typist.edit(number)}
                    times |= {work: typist.complete(line) for work, line in COMPLETIONS.items()}
                    for work, elapsed in times.items() if number >= WARMING_ROUNDS else ():
                        seconds[work][index].append(elapsed)
    medians = {work: [statistics.median(it) * 1000 for it in times] for work, times in seconds.items()}
    columns = ("The peer", "Faster by", "Faster than the peer's diagnostics by") if peer else ()
    table(f"Medians over {len(rules)} rules of about 200 lines", "Work", "iiq-ground", *columns)
    for work, (ours, *others) in medians.items():
        cells = [f"{ours:.1f} ms"]
        for theirs in others:
            against_edit = f"{medians[EDIT][1] / ours:.1f}x" if work in COMPLETIONS else ""
            cells += [f"{theirs:.1f} ms", f"{theirs / ours:.1f}x", against_edit]
        row(work, *cells)
    return True


def measure_memory(subject: Subject, size: int | None) -> bool:
    """Each edit brings a new name and a new string, which a cache without a bound would keep."""
    edits = size or SESSION_EDITS
    table("Memory over one session", "Edits", "Resident")
    with subject.client() as client, Document(client, rules_near_200_lines(subject)[0]) as document:
        typist = Typist(document)
        for number in range(1, edits + 1):
            typist.edit(number)
            if number % EDITS_BETWEEN_PAUSES == 0:
                document.completions(typist.start + 1)
                time.sleep(PAUSE_SECONDS)
            if number % max(edits // 10, 1) == 0:
                row(f"{number:,}", f"{client.resident_mebibytes():.1f} MiB")
    return True
