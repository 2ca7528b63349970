"""The speed benchmark. Every figure is a ratio or a time from this one run.

Usage: speed.py CORPUS [PART...]

CORPUS holds `install-8.5` and the three projects. The parts are `processes`, `tools` and
`export`; the default is all. It needs a release build, a JDK, GNU time and ripgrep.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from calls import calls_in
from measure import Command, Cost, Server, row, side_by_side, table
from stand_in import complete_library

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parent.parent
PROGRAM = REPOSITORY / "target/release/iiq-ground"
DOCTYPE = '<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">'
XERCES = "java.xml/com.sun.org.apache.xerces.internal"
EXPORTS = [f"--add-exports={XERCES}.{package}=ALL-UNNAMED" for package in ("util", "xni.grammars")]
NO_CACHE = ["env", "IIQ_GROUND_CACHE_DIR=/dev/null/none"]


class Benchmark:
    def __init__(self, corpus: Path, scratch: Path) -> None:
        self.corpus, self.scratch = corpus, scratch
        self.install = corpus / "install-8.5"
        self.library = self.install / "WEB-INF/lib"
        self.dtd = next(self.install.glob("sailpoint*.dtd"))
        self.rules = sorted((corpus / "project-large/config/Rule").glob("*.xml"))
        os.environ["IIQ_GROUND_CACHE_DIR"] = str(scratch / "cache")
        self.beanshell = next(self.library.glob("bsh-*.jar"))
        subprocess.run(
            [
                "javac",
                "-XDignore.symbol.file",
                *EXPORTS,
                "-cp",
                self.beanshell,
                "-d",
                scratch,
                HERE / "Baseline.java",
            ],
            check=True,
        )

    def ours(self, path: Path, *more: str | Path, install: Path | None = None) -> Command:
        return [PROGRAM, "check", "--format", "json", "--iiq", install or self.install, path, *more]

    def baseline(self, path: Path) -> Command:
        classpath = f"{self.scratch}{os.pathsep}{self.beanshell}"
        return ["java", *EXPORTS, "-cp", classpath, "Baseline", self.dtd, self.library, path]

    def alone(self, name: str, text: str) -> Path:
        """A file with no project around it."""
        path = self.scratch / name / "rule.xml"
        path.parent.mkdir()
        path.write_text(text)
        return path

    def complete_install(self) -> Path:
        complete_library(self.install, self.scratch / "complete")
        shutil.copy(self.dtd, self.scratch / "complete/sailpoint.dtd")
        return self.scratch / "complete"

    def processes(self) -> None:
        table("Whole processes", "Work", "iiq-ground", "JVM baseline", "Faster by", "Share of its memory")

        def compare(work: str, ours: Cost, theirs: Cost) -> None:
            speed, memory = theirs.milliseconds / ours.milliseconds, ours.mebibytes / theirs.mebibytes
            row(work, ours, theirs, f"{speed:.1f}x", f"{memory:.0%}")

        def median_pair(paths: list[Path], ours: Callable[[Path], Command] = self.ours) -> list[Cost]:
            pairs = [side_by_side(ours(path), self.baseline(path), rounds=3) for path in paths]
            return sorted(pairs, key=lambda pair: pair[1].milliseconds / pair[0].milliseconds)[
                len(pairs) // 2
            ]

        sample = random.Random(1).sample(self.rules, 11)
        loose = [self.alone(f"rule-{index}", path.read_text()) for index, path in enumerate(sample)]
        compare("One rule (median of 11 drawn from `project-large`)", *median_pair(loose))
        compare("The same rules where they lie, resolving against their project", *median_pair(sample))
        compare("One rule, with no cache", *median_pair(loose, lambda it: [*NO_CACHE, *self.ours(it)]))
        war = Path(shutil.make_archive(str(self.scratch / "war"), "zip", self.install))
        war = war.rename(self.scratch / "identityiq.war")
        compare("One rule from a war", *median_pair(loose, lambda it: self.ours(it, install=war)))
        compare(
            "One rule from a war, with no cache",
            *median_pair(loose, lambda it: [*NO_CACHE, *self.ours(it, install=war)]),
        )
        for project in ("project-large", "project-targets", "project-8.5"):
            root = self.corpus / project
            compare(f"`{project}`", *side_by_side(self.ours(root), self.baseline(root / "config")))

        complete = self.complete_install()
        for name, script in [
            ("An invented method on `context`", 'context.getIdentityByName("a");'),
            ("An invented method on a value of unknown type", 'new HashMap().get("a").noClassHasThis();'),
        ]:
            rule = self.alone(name, f"{DOCTYPE}<Rule name='R'><Source>{script}</Source></Rule>")
            check: Command = [PROGRAM, "check", "--iiq", complete, rule]
            first, later, theirs = side_by_side([*NO_CACHE, *check], check, self.baseline(loose[0]))
            compare(f"{name}, with no cache", first, theirs)
            compare(f"{name}", later, theirs)

    def tools(self) -> None:
        table("Tools", "Tool", "Warm, over stdio", "Cold, through `call`")
        project = shutil.copytree(self.corpus / "project-large", self.scratch / "project")
        calls, settings = calls_in(project), project / "iiq-ground.toml"
        settings.write_text(f"iiq = '{self.install}'\n")
        older = self.corpus / "install-8.1"
        flags: Command = ["--config", settings, "--search-dir", project, "--compare-iiq", older]
        server = Server([PROGRAM, "serve", *flags])
        warm = {tool: server.median_milliseconds(tool, arguments) for tool, arguments in calls.items()}
        server.close()
        for tool, (arguments, *_) in calls.items():
            words = [f"{key}={','.join(it) if isinstance(it, list) else it}" for key, it in arguments.items()]
            (cold,) = side_by_side([PROGRAM, "call", *flags, tool, *words], rounds=5)
            row(f"`{tool}`", f"{warm[tool]:.2f} ms", f"{cold.milliseconds:.0f} ms")

    def export(self) -> None:
        table("A reference that a 750 MB export lacks", "Export", "iiq-ground", "ripgrep", "Times ripgrep's")
        reference = "<Reference class='sailpoint.object.Identity' name='nobody'/>"
        rule = self.alone("owned", f"{DOCTYPE}<Rule name='R'><Owner>{reference}</Owner></Rule>")
        for shape, name, mode in [
            ("90,000 files", "export", "write-folder"),
            ("One file", "all.xml", "write-file"),
        ]:
            path = self.scratch / name
            generator = ["cargo", "run", "-q", "--example", "large_export", "--"]
            subprocess.run([*generator, mode, path], cwd=REPOSITORY, check=True)
            ours, theirs = side_by_side(
                self.ours(rule, "--export", path), ["rg", "-c", "zqxjkv", path], rounds=5
            )
            row(shape, ours, theirs, f"{ours.milliseconds / theirs.milliseconds:.1f}x")

        table("What that export of 90,000 files adds", "Work, from a cold start", "Without", "With", "Ratio")
        call: Command = [PROGRAM, "call", "--iiq", self.install]
        work: list[tuple[str, Command]] = [
            ("`iiq_rule_signature`", [*call, "iiq_rule_signature", "rule_type=BuildMap"]),
            ("`iiq_class_lookup`", [*call, "iiq_class_lookup", "class_fqn=sailpoint.object.Identity"]),
            ("`project-large`", self.ours(self.corpus / "project-large")),
        ]
        for name, command in work:
            without, having = side_by_side(
                command, [*command, "--export", self.scratch / "export"], rounds=21
            )
            row(name, without, having, f"{having.milliseconds / without.milliseconds:.2f}x")


def main() -> None:
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(Path(sys.argv[1]).resolve(), Path(scratch))
        parts = {part.__name__: part for part in (benchmark.processes, benchmark.tools, benchmark.export)}
        for name in sys.argv[2:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
