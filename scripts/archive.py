#!/usr/bin/env python3
"""Builds the archive that a hobbyist downloads: the stripped binary, the examples, the manual and the licences."""

import argparse
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(un)?licen[sc]e|copying|notice", re.IGNORECASE)


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def host() -> str:
    return output("rustc", "--print", "host-tuple").strip()


def metadata(target: str) -> dict[str, Any]:
    return json.loads(output("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target))


def third_party_licences(packages: list[dict[str, Any]], target: str) -> str:
    """The licence of every crate in the binary. A text that several crates share stands once."""
    tree = output("cargo", "tree", "--locked", "--target", target, "--edges", "normal", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates_by_text: dict[str, list[str]] = {}
    for package in packages:
        if package["source"] is None or (package["name"], f"v{package['version']}") not in linked:
            continue
        files = sorted(path for path in Path(package["manifest_path"]).parent.iterdir() if path.is_file())
        texts = [path.read_text("utf-8", "replace").strip() for path in files if LICENCE_FILE.match(path.name)]
        fallback = f"By {', '.join(package['authors']) or 'its authors'}, under {package['license']}."
        for text in texts or [fallback]:
            crates_by_text.setdefault(text, []).append(f"{package['name']} {package['version']}")
    return "\n\n".join(f"==== {', '.join(crates)}\n\n{text}" for text, crates in crates_by_text.items()) + "\n"


def build(binary: Path, target: str, folder: Path) -> Path:
    packages = metadata(target)["packages"]
    version = next(package["version"] for package in packages if package["name"] == "warledger")
    name = f"warledger-{version}-{target}"
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch, name)
        (top / "licences").mkdir(parents=True)
        for file in (binary, ROOT / "README.md", ROOT / "LICENSE"):
            shutil.copy(file, top)
        shutil.copytree(ROOT / "docs", top / "docs")
        shutil.copytree(ROOT / "campaigns", top / "campaigns", ignore=shutil.ignore_patterns("*.pdf", "*.history"))
        shutil.copy(ROOT / "fonts/OFL.txt", top / "licences/fonts.txt")
        (top / "licences/libraries.txt").write_text(third_party_licences(packages, target), "utf-8")
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.make_archive(str(folder / name), "zip" if "windows" in target else "gztar", scratch, name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", default=host(), help="the system to build for; this one by default")
    target = parser.parse_args().target
    subprocess.run(["cargo", "build", "--release", "--locked", "--target", target], cwd=ROOT, check=True)
    built = Path(metadata(target)["target_directory"], target, "release")
    print(build(built / ("warledger.exe" if "windows" in target else "warledger"), target, ROOT / "target/dist"))


if __name__ == "__main__":
    main()
