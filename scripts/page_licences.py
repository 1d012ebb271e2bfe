#!/usr/bin/env python3
"""Prints the licence of everything that is inside the page. web/build puts them into it."""

import sys

import archive
import licences
from licences import ROOT

TARGET = "wasm32-unknown-unknown"
PACKAGES = ["preact", "@preact/signals", "@preact/signals-core", "idb"]


def main() -> None:
    files = [ROOT / "LICENSE", *sorted(ROOT.glob("fonts/*.txt")), *(ROOT / "web/node_modules" / name / "LICENSE" for name in PACKAGES)]
    texts = [f"==== {file.relative_to(ROOT)}\n\n{file.read_text('utf-8')}" for file in files]
    texts.append(licences.libraries(archive.metadata(TARGET)["packages"], TARGET))
    sys.stdout.buffer.write("\n\n".join(texts).encode())


if __name__ == "__main__":
    main()
