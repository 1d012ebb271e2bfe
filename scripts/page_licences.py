#!/usr/bin/env python3
"""Prints the licence of everything that is inside the page. web/build puts them into it."""

import sys

import archive
import licences
from licences import ROOT

TARGET = "wasm32-unknown-unknown"
PACKAGE_LICENCES = ["preact/LICENSE", "@preact/signals/LICENSE", "@preact/signals-core/LICENSE", "idb/LICENSE", "brotli-dec-wasm/LICENSE-MIT.txt"]


def main() -> None:
    files = [ROOT / "LICENSE", *sorted(ROOT.glob("fonts/*.txt")), *(ROOT / "web/node_modules" / name for name in PACKAGE_LICENCES)]
    # What brotli-dec-wasm is built from.
    files.append(licences.OWN_TEXTS / "brotli-decompressor.txt")
    texts = [f"==== {file.relative_to(ROOT)}\n\n{file.read_text('utf-8')}" for file in files]
    texts.append(licences.libraries(archive.metadata(TARGET)["packages"], TARGET))
    sys.stdout.buffer.write("\n\n".join(texts).encode())


if __name__ == "__main__":
    main()
