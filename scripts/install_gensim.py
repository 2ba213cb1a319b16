"""Install gensim into the Python that runs this. It needs a C and C++ compiler, and pip.

gensim 4.4.0 has no wheel for Python 3.14, and the C files in its source archive are too old to
compile there. Without them, its own build makes new ones from its Cython sources. The archive lacks
the source of one module, the Levenshtein index, so that is left out. noteprobe does not use it.
"""

import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

VERSION = "4.4.0"


def pip(*arguments: object) -> None:
    """Run pip, and stop if it fails."""
    command = [sys.executable, "-m", "pip", "--quiet", *map(str, arguments)]
    if subprocess.run(command).returncode:
        raise SystemExit("gensim was not installed. It needs a package index and a C++ compiler.")


def drop_lines(path: Path, holding: bytes) -> None:
    """Rewrite a file without the lines that hold some text."""
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(line for line in lines if holding not in line))


def install(folder: Path) -> None:
    """Fetch, mend and build the source in an empty folder."""
    pip("download", "--no-deps", "--no-binary", "gensim", "--dest", folder, f"gensim=={VERSION}")
    source = folder / f"gensim-{VERSION}"
    with tarfile.open(f"{source}.tar.gz") as archive:
        archive.extractall(folder, filter="data")
    for generated in (*source.rglob("*.c"), *source.rglob("*.cpp")):
        generated.unlink()
    drop_lines(source / "setup.py", b"fastss")
    drop_lines(source / "gensim/similarities/__init__.py", b"import LevenshteinSimilarityIndex")
    pip("install", "--no-deps", source)


if __name__ == "__main__" and not find_spec("gensim"):
    print("Compiling gensim, which takes a minute or two.", flush=True)
    with TemporaryDirectory() as scratch:
        install(Path(scratch))
