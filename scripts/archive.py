#!/usr/bin/env python3
"""Builds the archive that a hobbyist downloads: the page, the stripped binary, the examples, the manual and the licences."""

import argparse
import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import licences
from licences import ROOT, output

PAGE = ROOT / "target/dist/warledger.html"


def host() -> str:
    return output("rustc", "--print", "host-tuple").strip()


def metadata(target: str) -> dict[str, Any]:
    return json.loads(output("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target))


def build(binary: Path, target: str, folder: Path) -> Path:
    if not PAGE.exists():
        raise SystemExit(f"{PAGE} is missing: run web/build first")
    packages = metadata(target)["packages"]
    version = next(package["version"] for package in packages if package["name"] == "warledger")
    name = f"warledger-{version}-{target}"
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch, name)
        licences.write(top / "licences", packages, target)
        for file in (binary, PAGE, ROOT / "README.md", ROOT / "LICENSE"):
            shutil.copy(file, top)
        shutil.copytree(ROOT / "docs", top / "docs")
        shutil.copytree(ROOT / "campaigns", top / "campaigns", ignore=shutil.ignore_patterns("*.pdf", "*.history"))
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
