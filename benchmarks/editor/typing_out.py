"""Types scripts into their own XML, a token at a time. No bracket is closed ahead of the cursor."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.editor.client import INTERNAL_ERROR, Document, ServerError
from benchmarks.editor.subject import Subject, files_in, sample
from benchmarks.editor.text import Json, position, read
from benchmarks.speed.measure import row, table

SCRIPTS = 200
OTHER_PROJECTS = ("project-8.5", "project-targets", "rules-loose")
SOURCE = re.compile(r"<!--.*?-->|<Source>\s*(?:<!\[CDATA\[(.*?)\]\]>|([^<]*)</Source>)", re.DOTALL)
TOKEN = re.compile(
    r"""//[^\r\n]* | /\*.*?\*/ | "(?:\\.|[^"\\\r\n])*" | '(?:\\.|[^'\\\r\n])*' | &quot;[^\r\n]*?&quot;
    | &\#?\w+; | \d[\w.]* | [\w$]+ | \S""",
    re.DOTALL | re.VERBOSE,
)
NAME = re.compile(r"[^\W\d][\w$]*")
# Diagnostics follow every token, and the next of these follows every fifth.
TOKENS_PER_QUESTION = 5
QUESTIONS = (
    "completion",
    "hover",
    "signatureHelp",
    "definition",
    "codeAction",
    "documentSymbol",
    "semanticTokens/full",
)
RESOLVED, OTHER = "The finished script resolves the member", "Only the receiver's type is known"


@dataclass
class Script:
    path: Path
    start: int
    end: int


@dataclass
class Tally:
    tokens: int = 0
    dots: Counter[str] = field(default_factory=Counter)
    offered: Counter[str] = field(default_factory=Counter)
    misses: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def scripts_in(folders: list[Path]) -> list[Script]:
    """Each distinct script once."""
    found: dict[str, Script] = {}
    for path in (path for folder in folders for path in files_in(folder)):
        for match in SOURCE.finditer(read(path)):
            if match.lastindex and (code := match[match.lastindex].strip()):
                found.setdefault(code, Script(path, *match.span(match.lastindex)))
    return list(found.values())


def hover(document: Document, token: re.Match[str]) -> str:
    answer = document.ask("hover", token.end() - 1)
    return str(answer["contents"]["value"]) if answer else ""


def typed_dots(document: Document, tokens: list[re.Match[str]]) -> dict[int, str]:
    """By token number, why a dot's receiver counts as typed. Hovers on the finished script decide it."""
    found = {}
    for number, (receiver, dot, member) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False), 1):
        if dot[0] != "." or not NAME.fullmatch(member[0]):
            continue
        if re.search(r"^From `[\w.]+`\.$", hover(document, member), re.MULTILINE):
            found[number] = RESOLVED
        elif NAME.fullmatch(receiver[0]) and re.match(
            r"```java\n(?!.*\bObject\b)", hover(document, receiver)
        ):
            found[number] = OTHER
    return found


def type_out(document: Document, script: Script, tally: Tally) -> None:
    finished = document.text
    tokens = list(TOKEN.finditer(finished, script.start, script.end))
    typed = typed_dots(document, tokens)
    document.replace(script.start, script.end, "")
    cursor = script.start
    for number, token in enumerate(tokens):
        document.replace(cursor, cursor, finished[cursor : token.end()])
        cursor = token.end()
        tally.tokens += 1
        place = f"- {script.path}:{position(finished, cursor)['line'] + 1}"
        try:
            if kind := typed.get(number):
                tally.dots[kind] += 1
                if (member := tokens[number + 1][0]) in document.completions(cursor):
                    tally.offered[kind] += 1
                else:
                    receiver = tokens[number - 1][0] if NAME.fullmatch(tokens[number - 1][0]) else "…"
                    tally.misses.append(f"{place}: `{receiver}.{member}` is not offered. {kind}.")
            document.ask("diagnostic")
            if tally.tokens % TOKENS_PER_QUESTION == 0:
                question = QUESTIONS[tally.tokens // TOKENS_PER_QUESTION % len(QUESTIONS)]
                context: Json = {"diagnostics": []} if question == "codeAction" else None
                document.ask(question, cursor, range=document.range(cursor, cursor), context=context)
        except ServerError as error:
            if error.code != INTERNAL_ERROR:
                raise
            tally.faults.append(f"{place}: {error}")


def measure(subject: Subject, size: int | None, max_kib: int | None) -> bool:
    others = [subject.corpus / name for name in OTHER_PROJECTS]
    scripts = scripts_in([subject.project, *others])
    scripts = [it for it in scripts if max_kib is None or it.path.stat().st_size <= max_kib * 1024]
    scripts, tally = sample(scripts, size or SCRIPTS), Tally()
    with subject.client(*others, pulls=True) as client:
        for script in scripts:
            with Document(client, script.path) as document:
                type_out(document, script, tally)
        panics = re.findall(r"panicked at .*", client.errors())
    limit = f", in files of up to {max_kib} KiB" if max_kib else ""
    table(f"Typing scripts out{limit}", "Scripts", "Tokens", "Panics", "Internal errors")
    row(len(scripts), f"{tally.tokens:,}", len(panics), len(tally.faults))
    table("The author's member, after a dot on a typed receiver", "Dots", "Count", "Offered", "Share")
    counts = {kind: (tally.dots[kind], tally.offered[kind]) for kind in (RESOLVED, OTHER)}
    for kind, (dots, offered) in {**counts, "All": (tally.dots.total(), tally.offered.total())}.items():
        row(kind, f"{dots:,}", f"{offered:,}", f"{offered / dots:.1%}" if dots else "")
    print("", *tally.faults, *(f"- {it}" for it in sorted(set(panics))), *tally.misses, sep="\n")
    return not panics and not tally.faults
