#!/usr/bin/env python3
"""Times a release build of warledger beside its peers, whole process, and prints the ratios as a table.

The peers are installed into target/bench with micromamba, unless --peers names a prefix that has them.
"""

import argparse
import json
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import page

import campaigns

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WARLEDGER = ROOT / "target/release/warledger"
PARSER = ROOT / "target/bench/release/parse-toml"
ROUNDS = 10


@dataclass
class Job:
    command: list[object]
    prepare: str | None = None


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
    run(ROOT / "web/build")
    run("cargo", "build", "--release", "--manifest-path", HERE / "parse-toml/Cargo.toml", "--target-dir", ROOT / "target/bench")


class Bench:
    def __init__(self, peers: Path, folder: Path) -> None:
        self.peers, self.folder = peers, folder

    def time(self, *jobs: Job) -> list[Timing]:
        """For each job, the median time and the most memory. They take turns, so that a busy spell slows all alike."""
        rounds = [[self.sample(job) for job in jobs] for _ in range(ROUNDS)]
        samples = [[timing for batch in batches for timing in batch] for batches in zip(*rounds)]
        return [Timing(statistics.median(one.ms for one in own), max(one.mb for one in own)) for own in samples]

    def sample(self, job: Job) -> list[Timing]:
        report = self.folder / "timing.json"
        before = ["--prepare", job.prepare] if job.prepare else []
        options = ["-N", "--warmup", "1", "--runs", "3", "--style", "none", "--export-json", str(report), *before]
        subprocess.run([self.peers / "bin/hyperfine", *options, shlex.join(map(str, job.command))], cwd=self.folder, check=True, capture_output=True)
        result = json.loads(report.read_text())["results"][0]
        return [Timing(1000 * seconds, size / 1e6) for seconds, size in zip(result["times"], result["memory_usage_byte"])]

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
        chart = ["print", str(self.write("hexes.toml", campaigns.hexagon())), "--only", "map"]
        for job, ours, script, target in [("200 numbered 25 mm blips", blips, "counters.py", 60), ("a 61-hex map", chart, "hexmap.py", 25)]:
            shutil.copy(HERE / "peers" / script, self.folder)
            own, peer = self.time(Job([WARLEDGER, *ours, "-o", "out.pdf"]), Job([self.peers / "bin/python", script]))
            ratio = peer.ms / own.ms
            row(job, f"{own.ms:.0f} ms", f"protograf, {peer.ms:.0f} ms", f"{ratio:.0f} times faster", f"{target} or more", ratio >= target)

    def typst(self) -> Job:
        # Typst at its quickest: no search of the system's fonts, and no tags, which our PDFs lack too.
        quick = ["--font-path", ROOT / "fonts", "--ignore-system-fonts", "--no-pdf-tags"]
        return Job([self.peers / "bin/typst", "compile", *quick, HERE / "peers/sketch.typ", "sketch.pdf"])

    def against_typst(self) -> None:
        for rules, target in [("conquest", 0.7), ("stellar", 1.3)]:
            command = [WARLEDGER, "print", ROOT / f"campaigns/{rules}.toml", "-o", "kit.pdf"]
            pages = int(re.findall(r"(\d+) pages", run(*command, folder=self.folder))[0])
            own, peer = self.time(Job(command), self.typst())
            size = (self.folder / "kit.pdf").stat().st_size / 1e6
            ratio = own.ms / peer.ms
            measured = f"{own.ms:.0f} ms ({pages} pages, {own.mb:.0f} MB of memory, a {size:.2f} MB PDF)"
            job = f"the {rules} example's night kit"
            row(job, measured, f"Typst, {peer.ms:.0f} ms", f"{ratio:.2f}", f"{target} or less", ratio <= target)

    def settled(self, rules: str, turns: int) -> Path:
        path = self.played(rules, turns)
        run(WARLEDGER, "resolve", path, "--seed", 1)
        return path

    def in_chromium(self) -> None:
        kit = ROOT / "campaigns/stellar.toml"
        early, late = (self.settled("conquest", turn - 1) for turn in (2, 50))
        own = page.timings(kit, [early, late])
        sketch, command = self.time(self.typst(), Job([WARLEDGER, "print", kit, "-o", "kit.pdf"]))
        start, engine = own["start"], own["engine"]
        row("the page: the start screen is usable", f"{start:.0f} ms", f"its engine, {engine:.0f} ms", f"{start / engine:.2f}", "under 1", start < engine)
        for job, ms, peer, peer_ms, target in [
            ("the first map", own["map"], "Typst's sketch", sketch.ms, 15),
            ("a night's kit", own["kit"], "the command", command.ms, 5),
            ("an answer and the map, at turn 50 of ten players", own[str(late)], "turn 2", own[str(early)], 2),
        ]:
            row(f"the page: {job}", f"{ms:.0f} ms", f"{peer}, {peer_ms:.0f} ms", f"{ms / peer_ms:.1f}", f"{target} or less", ms <= target * peer_ms)
        size = page.FILE.stat().st_size / 1e6
        row("the page: its file", f"{size:.1f} MB", "", "", "12.5 MB or less", size <= 12.5)

    def against_parsing(self, rules: str) -> None:
        files = [self.played(rules, 50), self.played(rules, 500, scale=10)]
        for name in ("status", "resolve"):
            parsing, short, long = self.time(Job([PARSER, files[0]]), *(on_a_copy(name, file) for file in files))
            ratio = short.ms / parsing.ms
            row(f"`{name}`, {rules}, 50 turns", f"{short.ms:.1f} ms", f"parsing, {parsing.ms:.1f} ms", f"{ratio:.1f}", "4 or less", ratio <= 4)
            time, memory = long.ms / short.ms, long.mb / short.mb
            measured, ratios = f"{long.ms:.0f} ms, {long.mb:.0f} MB", f"{time:.1f} and {memory:.1f}"
            row("the same, 500 turns and ten times the map", measured, f"50 turns, {short.mb:.0f} MB", ratios, "12 or less", max(time, memory) <= 12)

    def league(self, games: int) -> Path:
        path = self.write(f"league-{games}.toml", campaigns.league(players=40, games=games, rounds=20))
        run(WARLEDGER, "resolve", path)
        return path

    def leagues(self) -> None:
        short, long = self.league(2_000), self.league(20_000)
        result = ["Player 0", "beat", "Player 1", "--world", "World 1"]
        status, game, late = self.time(on_a_copy("status", short), on_a_copy("game", short, *result), on_a_copy("game", long, *result))
        ratio = game.ms / status.ms
        is_met = ratio <= 3 and game.mb < 200
        measured = f"{game.ms:.0f} ms, {game.mb:.0f} MB"
        row("`game`, 40 players and 2,000 games", measured, f"`status`, {status.ms:.0f} ms", f"{ratio:.1f}", "3 or less, under 200 MB", is_met)
        time, memory = late.ms / game.ms, late.mb / game.mb
        row("the same, 20,000 games", f"{late.ms:.0f} ms, {late.mb:.0f} MB", "2,000 games", f"{time:.1f} and {memory:.1f}", "12 or less", max(time, memory) <= 12)
        kit, stellar = self.time(*(Job([WARLEDGER, "print", file, "-o", "kit.pdf"]) for file in (short, ROOT / "campaigns/stellar.toml")))
        ratio = kit.ms / stellar.ms
        row("a round's kit, 40 players and 2,000 games", f"{kit.ms:.0f} ms", f"the stellar kit, {stellar.ms:.0f} ms", f"{ratio:.2f}", "1 or less", ratio <= 1)


def on_a_copy(command: str, file: Path, *arguments: str) -> Job:
    fresh = f"rm -rf work.toml.history; cp {shlex.quote(file.name)} work.toml"
    return Job([WARLEDGER, command, "work.toml", *arguments], prepare=f"sh -c {shlex.quote(fresh)}")


def row(job: str, own: str, peer: str, ratio: str, target: str, is_met: bool) -> None:
    print(f"| {job} | {own} | {peer} | {ratio} | {target}{'' if is_met else ' (missed)'} |", flush=True)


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
        bench.leagues()
        bench.in_chromium()
    return 0


if __name__ == "__main__":
    sys.exit(main())
