"""Gathers the licence texts of everything that is built into the program."""

import re
import shutil
import struct
import subprocess
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(un)?licen[sc]e|copying|copyright|notice", re.IGNORECASE)
NOT_BUILT_IN = {"tests", "examples", "benches", "scripts"}
# Standard texts that Rust lacks, and notices that a crate leaves out, under the licence's name or the crate's.
OWN_TEXTS = ROOT / "scripts/licence-texts"


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def rust_documents() -> Path:
    """Rust comes with the licences of its own library, and with the standard text of each common licence."""
    return Path(output("rustc", "--print", "sysroot").strip(), "share/doc/rust")


def standard_text(package: dict[str, Any]) -> str:
    """For a crate that only names its licence. Where it offers a choice, the first that has a text."""
    expression: str = package["license"] or ""
    choices = [] if " AND " in expression else re.split(r" OR |/", expression)
    for choice in choices:
        for file in (rust_documents() / f"licenses/{choice}.txt", OWN_TEXTS / f"{choice}.txt"):
            if file.is_file():
                return file.read_text("utf-8")
    raise SystemExit(f"{package['name']} has no licence text: put that of {expression} in {OWN_TEXTS}")


def packed_texts(file: Path) -> Iterator[str]:
    """two-face packs the licences of its syntaxes and themes as compressed strings, each after its length."""
    data, at = zlib.decompress(file.read_bytes()), 0
    while at + 8 <= len(data):
        [length] = struct.unpack_from("<Q", data, at)
        text = data[at + 8 : at + 8 + length]
        is_text = 0 < length == len(text) and b"\0" not in text
        if is_text and length > 100:
            yield text.decode("utf-8")
        at += 8 + length if is_text else 1


def texts_of(package: dict[str, Any]) -> Iterator[str]:
    """The crate's own licence, and those of the C code and the data inside it."""
    folder = Path(package["manifest_path"]).parent
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and LICENCE_FILE.match(path.name) and path.relative_to(folder).parts[0] not in NOT_BUILT_IN
    ]
    if all(path.parent != folder for path in files):
        yield standard_text(package)
    yield from (path.read_text("utf-8", "replace") for path in files if path.suffix != ".rs")
    for packed in folder.glob("generated/acknowledgements*.bin"):
        yield from packed_texts(packed)
    yield from (notice.read_text("utf-8") for notice in OWN_TEXTS.glob(f"{package['name']}.txt"))


def libraries(packages: list[dict[str, Any]], target: str) -> str:
    """A text that several crates share stands once."""
    tree = output("cargo", "tree", "--locked", "--target", target, "--edges", "normal", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates_by_text: dict[str, dict[str, None]] = {}
    for package in packages:
        if package["source"] and (package["name"], f"v{package['version']}") in linked:
            authors = ", ".join(package["authors"]) or "its authors"
            heading = f"==== {package['name']} {package['version']}, by {authors}"
            for text in texts_of(package):
                crates_by_text.setdefault(text.strip(), {})[heading] = None
    return "\n\n".join("\n".join([*crates, "", text]) for text, crates in crates_by_text.items()) + "\n"


def write(folder: Path, packages: list[dict[str, Any]], target: str) -> None:
    folder.mkdir(parents=True)
    fonts = [file.read_text("utf-8") for file in sorted(ROOT.glob("fonts/*.txt"))]
    (folder / "fonts.txt").write_text("\n\n".join(fonts), "utf-8")
    (folder / "libraries.txt").write_text(libraries(packages, target), "utf-8")
    shutil.copy(rust_documents() / "COPYRIGHT-library.html", folder / "rust.html")
