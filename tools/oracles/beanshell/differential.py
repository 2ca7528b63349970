#!/usr/bin/env python3
"""Sets the verdicts of `check` against what the real BeanShell does with slips in working scripts.

Only the scripts of this folder, and their mutants, are evaluated. They use no network.
Needs Java 17. Exits with 1 when a script that runs is refuted.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "benchmarks/speed"))

from patterns import random_patterns
from slips import mutants
from stand_in import completed

HERE = Path(__file__).resolve().parent
VERDICTS = ["refuted", "unverifiable", "confirmed"]
RUNS, FAILS, ON_ITS_DATA = "runs", "fails", "fails on its data"
# What a method throws at the values that it is given, and not at their types or at a pattern.
ABOUT_DATA = re.compile(
    r"hangs|threw (?!ClassCast|NullPointer|ArrayStore|AbstractMethod|UndeclaredThrowable|ClassNotFound"
    r"|NoSuchMethod|NoSuchField|PatternSyntax|\w*Format(?:Conversion|Argument|Flags|Precision|Width)"
    r"|IllegalAccess|\w+Error|IllegalArgumentException: .*(?:[pP]attern|[Uu]nquoted|Multiple|Unexpected"
    r"|Unterminated|ISO 8601|Too many|enum constant|argument|Cannot format|quote|Unmatched|type))"
)
RULE = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Case {}" language="beanshell" type="{}"><Source><![CDATA[{}]]></Source></Rule>
"""


@dataclass
class Case:
    kind: str
    source: str
    outcome: str
    error: str


def evaluated(kinds: dict[str, str], install: Path) -> list[Case]:
    command = [
        "java",
        "-Djava.awt.headless=true",
        "-cp",
        f"{install}/WEB-INF/lib/*",
        str(HERE / "Outcomes.java"),
    ]
    # A slip can turn a writer's argument into the name of a file.
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.run(
            command, input="\0".join(kinds), cwd=folder, stdout=subprocess.PIPE, text=True, check=True
        )
    return [
        Case(kind, source, RUNS if line == RUNS else ON_ITS_DATA if ABOUT_DATA.match(line) else FAILS, line)
        for (source, kind), line in zip(kinds.items(), run.stdout.splitlines(), strict=True)
    ]


def mutated(file: Path, install: Path, seed: int, each: int) -> list[Case]:
    scripts = re.split(r"^// == .*\n", file.read_text(), flags=re.M)[1:]
    cases = evaluated(dict.fromkeys(scripts, "working") | mutants(scripts, seed, each), install)
    for case in cases:
        if case.kind == "working" and case.outcome != RUNS:
            sys.exit(f"this script does not work: {case.error}\n{case.source}")
    return cases


def recorded(file: Path) -> list[Case]:
    rows = map(json.loads, file.read_text().splitlines())
    return [Case(row.get("kind", ""), row["source"], row["outcome"], row.get("error", "")) for row in rows]


def checked(cases: list[Case], binary: Path, install: Path, completes: bool) -> list[tuple[str, list[str]]]:
    """The verdict on each case, and its findings."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as whole:
        if not (install / "WEB-INF/lib/identityiq.jar").exists() and completes:
            install = completed(install, Path(whole))
        for index, case in enumerate(cases):
            Path(folder, f"{index}.xml").write_text(RULE.format(index, "Correlation", case.source))
        command = [str(binary), "check", "--format", "json", "--iiq", str(install), "."]
        report = json.loads(subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True).stdout)
    files = sorted(report["files"], key=lambda file: int(Path(file["path"]).stem))
    shown = "{verdict} {code} at {line}: {message}".format_map
    return [(file["verdict"], list(map(shown, file["findings"]))) for file in files]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("install", type=Path, help="IdentityIQ 8.5, for BeanShell and the library jars")
    parser.add_argument(
        "scripts", type=Path, nargs="?", help="working scripts or a record; else random patterns"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=60, help="for each kind of slip, or of pattern")
    parser.add_argument("--list", action="store_true", help="show the failing scripts that are not refuted")
    parser.add_argument("--as-is", action="store_true", help="lend the install no stand-in identityiq.jar")
    parser.add_argument("--record", type=Path, help="save the outcomes as a .jsonl")
    options = parser.parse_args()
    binary, install, file = options.binary.resolve(), options.install.resolve(), options.scripts
    if file is None:
        cases = evaluated(random_patterns(options.seed, options.each), install)
    else:
        cases = (
            recorded(file) if file.suffix == ".jsonl" else mutated(file, install, options.seed, options.each)
        )
    if options.record:
        options.record.write_text("".join(json.dumps(vars(case)) + "\n" for case in cases))
    matrix: Counter[tuple[str, str]] = Counter()
    for case, (verdict, findings) in zip(
        cases, checked(cases, binary, install, not options.as_is), strict=True
    ):
        matrix[case.outcome, verdict] += 1
        is_missed = case.outcome == FAILS and verdict != "refuted"
        if (case.outcome, verdict) == (RUNS, "refuted") or (options.list and is_missed):
            print(f"== {case.outcome}, {verdict} ({case.kind}): {case.error[:160]}")
            print(*findings, case.source.strip(), sep="\n")
    print("| BeanShell | Scripts | Refuted | Unverifiable | Confirmed |\n|---|---|---|---|---|")
    for outcome in (RUNS, FAILS, ON_ITS_DATA):
        counts = [matrix[outcome, verdict] for verdict in VERDICTS]
        if total := sum(counts):
            print(f"| {outcome} | {total} |", *(f"{count} ({count / total:.1%}) |" for count in counts))
    return int(matrix[RUNS, "refuted"] > 0)


if __name__ == "__main__":
    sys.exit(main())
