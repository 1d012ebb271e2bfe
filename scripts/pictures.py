#!/usr/bin/env python3
"""Remakes the manual's pictures from real pages. It needs ImageMagick, Poppler and pngquant."""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WIDTH = 1800


def run(*command: object, folder: Path) -> str:
    return subprocess.run([str(part) for part in command], cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def picture(name: str, binary: Path, campaign: Path, sheets: list[str], folder: Path) -> None:
    """The first page of each sheet, side by side."""
    pages = [f"{sheet}.png" for sheet in sheets]
    for sheet in sheets:
        # Through a PDF, since a picture of the map has no pencil boxes.
        # The night sheet says more when it is printed alone, so it is taken from the end of a kit.
        only = "map,orders,night" if sheet == "night" else sheet
        said = run(binary, "print", campaign, "--all", "--only", only, "-o", "sheet.pdf", folder=folder)
        page = re.findall(r"(\d+) page", said)[0] if sheet == "night" else 1
        run("pdftoppm", "-png", "-r", 150, "-f", page, "-singlefile", "sheet.pdf", sheet, folder=folder)
    cell = f"x{WIDTH * 297 // 210 // max(len(pages), 3)}+8+8"
    run("montage", *pages, "-tile", "x1", "-geometry", cell, "-background", "#d8d8d8", "-strip", "row.png", folder=folder)
    run("pngquant", "--force", "--strip", "--nofs", "--output", ROOT / f"docs/pictures/{name}.png", "128", "row.png", folder=folder)


def first_campaign(binary: Path, folder: Path) -> None:
    """Follows the manual's own page, so that the pictures match its text."""
    page = (ROOT / "docs/first-campaign.md").read_text("utf-8")
    [start] = re.findall(r"^warledger (new .*)", page, re.MULTILINE)
    campaign = folder / "cinder.toml"
    run(binary, *start.split(), folder=folder)
    picture("first-kit", binary, campaign, ["map", "orders", "night"], folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a build of warledger")
    binary = parser.parse_args().binary.resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        picture("conquest", binary, ROOT / "campaigns/conquest.toml", ["book", "map", "orders", "night"], folder)
        picture("stellar", binary, ROOT / "campaigns/stellar.toml", ["map", "orders", "pools", "blips"], folder)
        picture("league", binary, ROOT / "campaigns/league.toml", ["map", "night", "results"], folder)
        first_campaign(binary, folder)


if __name__ == "__main__":
    main()
