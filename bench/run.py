#!/usr/bin/env python3
"""Times a release build of warledger beside its peers, whole process, and prints the ratios as a table.

The peers are installed into target/bench with micromamba, unless --peers names a prefix that has them.
"""

import argparse
import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import campaigns

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WARLEDGER = ROOT / "target/release/warledger"
PARSER = ROOT / "target/bench/release/parse-toml"
SKETCH_PAGES = 5


@dataclass
class Timing:
    ms: float
    mb: float


def run(*command: object, folder: Path = ROOT) -> str:
    return subprocess.run([str(part) for part in command], cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def install(peers: Path) -> None:
    if not (peers / "bin/typst").exists():
        run("micromamba", "create", "-y", "-q", "-p", peers, "-c", "conda-forge", "typst=0.15", "python=3.13", "pip", "hyperfine")
        run(peers / "bin/pip", "install", "-q", "protograf==0.6.*")
    run("cargo", "build", "--release", "--locked")
    run("cargo", "build", "--release", "--manifest-path", HERE / "parse-toml/Cargo.toml", "--target-dir", ROOT / "target/bench")


class Bench:
    def __init__(self, peers: Path, folder: Path) -> None:
        self.peers, self.folder = peers, folder

    def time(self, *command: object, prepare: str | None = None) -> Timing:
        """The median of at least ten runs after a warm-up, and the most memory that any took."""
        report = self.folder / "timing.json"
        before = ["--prepare", prepare] if prepare else []
        options = ["-N", "--warmup", "1", "--max-runs", "60", "--style", "none", "--export-json", report, *before]
        subprocess.run([self.peers / "bin/hyperfine", *options, shlex.join(map(str, command))], cwd=self.folder, check=True, capture_output=True)
        result = json.loads(report.read_text())["results"][0]
        return Timing(1000 * result["median"], max(result["memory_usage_byte"]) / 1e6)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def played(self, rules: str, turns: int, scale: int = 1) -> Path:
        """A campaign whose last turn is typed in but not resolved."""
        path = self.write(f"{rules}-{turns}-{scale}.toml", campaigns.campaign(rules, turns - 1, scale))
        run(WARLEDGER, "resolve", path, "--seed", 1)
        return self.write(path.name, path.read_text(encoding="utf-8") + campaigns.turn_of(rules, turns - 1))

    def against_protograf(self) -> None:
        blips = ["blips", "--only", "counters", "--sides", "A", "--count", "200,0", "--small", "25mm"]
        chart = ["print", self.write("hexes.toml", campaigns.hexagon()), "--only", "map"]
        for job, ours, script, target in [("200 numbered 25 mm blips", blips, "counters.py", 40), ("a 61-hex map", chart, "hexmap.py", 15)]:
            shutil.copy(HERE / "peers" / script, self.folder)
            own, peer = self.time(WARLEDGER, *ours, "-o", "out.pdf"), self.time(self.peers / "bin/python", script)
            ratio = peer.ms / own.ms
            row(job, f"{own.ms:.0f} ms", f"protograf, {peer.ms:.0f} ms", f"{ratio:.0f} times faster", f"{target} or more", ratio >= target)

    def against_typst(self) -> None:
        # Typst at its quickest: no search of the system's fonts, and no tags, which our PDFs lack too.
        quick = ["--font-path", ROOT / "fonts", "--ignore-system-fonts", "--no-pdf-tags"]
        sketch = self.time(self.peers / "bin/typst", "compile", *quick, HERE / "peers/sketch.typ", "sketch.pdf").ms / SKETCH_PAGES
        big = self.played("stellar", 10)
        run(WARLEDGER, "resolve", big, "--seed", 1)
        for job, file in [("the stellar example's whole kit", ROOT / "campaigns/stellar.toml"), ("ten players with twenty full pools", big)]:
            command = [WARLEDGER, "print", file, "--all", "-o", "kit.pdf"]
            pages = int(re.findall(r"(\d+) pages", run(*command, folder=self.folder))[0])
            own, size = self.time(*command), (self.folder / "kit.pdf").stat().st_size / 1e6
            ratio = own.ms / pages / sketch
            measured = f"{own.ms / pages:.1f} ms a page ({pages} pages, {own.mb:.0f} MB of memory, a {size:.2f} MB PDF)"
            row(job, measured, f"Typst, {sketch:.1f} ms a page", f"{ratio:.2f}", "0.8 or less, under 300 MB", ratio <= 0.8 and own.mb < 300)

    def commands(self, file: Path) -> dict[str, Timing]:
        fresh = f"sh -c {shlex.quote(f'rm -rf work.toml.history; cp {shlex.quote(file.name)} work.toml')}"
        return {"status": self.time(WARLEDGER, "status", file), "resolve": self.time(WARLEDGER, "resolve", "work.toml", "--seed", 1, prepare=fresh)}

    def against_parsing(self, rules: str) -> None:
        file = self.played(rules, 50)
        parsing, short = self.time(PARSER, file), self.commands(file)
        for name, own in short.items():
            ratio = own.ms / parsing.ms
            row(f"`{name}`, {rules}, 50 turns", f"{own.ms:.1f} ms", f"parsing, {parsing.ms:.1f} ms", f"{ratio:.1f}", "4 or less", ratio <= 4)
        for name, own in self.commands(self.played(rules, 500, scale=10)).items():
            time, memory = own.ms / short[name].ms, own.mb / short[name].mb
            measured, ratios = f"{own.ms:.0f} ms, {own.mb:.0f} MB", f"{time:.1f} and {memory:.1f}"
            row(f"`{name}`, {rules}, 500 turns and ten times the map", measured, f"50 turns, {short[name].mb:.0f} MB", ratios, "12 or less", max(time, memory) <= 12)


def row(job: str, own: str, peer: str, ratio: str, target: str, is_met: bool) -> None:
    print(f"| {job} | {own} | {peer} | {ratio} | {target}: {'met' if is_met else 'MISSED'} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, default=ROOT / "target/bench/peers", help="a prefix with typst, hyperfine, and python with protograf")
    peers = parser.parse_args().peers.resolve()
    install(peers)
    print("| job | warledger | against | ratio | target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(peers, Path(folder))
        bench.against_protograf()
        bench.against_typst()
        for rules in ("conquest", "stellar"):
            bench.against_parsing(rules)
    return 0


if __name__ == "__main__":
    sys.exit(main())
