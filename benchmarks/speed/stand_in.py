"""Only a complete classpath can refute, so the demo lends the `identityiq.jar` that the corpus lacks."""

import shutil
from pathlib import Path

STAND_IN = Path(__file__).resolve().parents[2] / "examples/demo/install/WEB-INF/lib/identityiq.jar"


def complete_library(install: Path, folder: Path) -> None:
    """Gives `folder` a `WEB-INF/lib` with the jars of `install` and the stand-in."""
    library = folder / "WEB-INF/lib"
    library.mkdir(parents=True)
    for jar in [*(install / "WEB-INF/lib").glob("*.jar"), STAND_IN]:
        shutil.copyfile(jar, library / jar.name)


def completed(install: Path, folder: Path) -> Path:
    """Makes `folder` link to all of `install`, around a library of its own."""
    complete_library(install, folder)
    for entry in [*install.iterdir(), *(install / "WEB-INF").iterdir()]:
        link = folder / entry.relative_to(install)
        if not link.exists():
            link.symlink_to(entry)
    return folder
