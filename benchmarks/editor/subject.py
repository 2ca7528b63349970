"""The program that is measured, and the corpus that it is measured on."""

import json
import random
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from benchmarks.editor.client import Client
from benchmarks.editor.text import Json

Item = TypeVar("Item")


@dataclass
class Subject:
    program: Path
    corpus: Path

    @property
    def project(self) -> Path:
        return self.corpus / "project-large"

    def command(self, *words: str | Path) -> list[str | Path]:
        return [self.program, "--iiq", self.corpus / "install-8.5", *words]

    def client(self, *others: Path, pulls: bool = False) -> Client:
        return Client(self.command("lsp"), [self.project, *others], pulls=pulls)

    def check(self, folder: Path, paths: Sequence[Path] = ()) -> Json:
        command = self.command("check", "--format", "json", *paths)
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        if not done.stdout:
            raise SystemExit(f"`check` failed:\n{done.stderr.decode()}")
        return json.loads(done.stdout)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".xml", ".bsh") and path.is_file())


def sample(items: Sequence[Item], size: int | None) -> list[Item]:
    """The same ones in each run, and all of them when there is no size."""
    return list(items) if size is None else random.Random(1).sample(items, min(size, len(items)))
