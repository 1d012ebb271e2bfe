#!/usr/bin/env python3
"""Simulates leagues of equal players under each built-in pack, and prints how open and how fair they are as a table.

`warledger new` deals each campaign, club.py plays it, and `warledger resolve` checks every step and scores it.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

from club import Club, World

ROOT = Path(__file__).resolve().parent.parent
PACKS = ["league", "fronts", "sieges", "empires"]
SIDES = [(5, 5, 4), (8, 6)]
ROUNDS = 6
MAPS = 10


class Simulator:
    def __init__(self, binary: Path, folder: Path) -> None:
        self.binary = binary
        self.folder = folder
        self.run("eject")

    def run(self, *arguments: object) -> str:
        command = [str(part) for part in (self.binary, *arguments)]
        return subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    def deal(self, pack: str, sizes: tuple[int, ...], seed: int) -> str:
        name = f"{pack}-{len(sizes)}-{seed}.toml"
        sides = [f"--side={side}: " + ", ".join(f"{side} {number}" for number in range(size)) for side, size in zip(("Red", "Blue", "Gold"), sizes)]
        self.run("new", name, "--rules", pack, "--nights", ROUNDS, "--seed", seed, *sides)
        return (self.folder / name).read_text(encoding="utf-8")

    def play(self, text: str, seed: int) -> Counter[str]:
        """Plays the new campaign in `text`, and counts what came of it."""
        campaign = tomllib.loads(text)
        pack = tomllib.loads((self.folder / f"rules/{campaign['rules']}.toml").read_text(encoding="utf-8"))
        sides = {player["name"]: player["side"] for player in campaign["player"]}
        club = Club(pack, sides, worlds_of(campaign, pack), seed)
        for row in campaign["house"]["rounds"]:
            text += "\n[[turn]]\nopen = false\n" + "".join(map(step_text, club.play_round(row)))
        path = self.folder / "played.toml"
        path.write_text(text, encoding="utf-8")
        self.run("resolve", path.name, "--accept")
        status = json.loads(self.run("status", path.name, "--json"))
        for side in status["sides"]:
            followed = {world.hex for world in club.worlds if world.owner == side["name"]}
            assert followed == set(side["worlds"]), "club.py has lost track of the map"
        halfway = tomllib.loads(path.read_text(encoding="utf-8"))["turn"][ROUNDS // 2 - 1]["result"]["scores"]
        return outcome(club, halfway, status["winners"])


def outcome(club: Club, halfway: dict[str, int], winners: list[str]) -> Counter[str]:
    sizes = Counter(club.sides.values())
    largest = [side for side in sizes if sizes[side] == max(sizes.values())]
    leaders = [side for side in sizes if halfway[side] == max(halfway[other] for other in sizes)]
    has_leader = len(leaders) == 1
    return Counter(
        led=has_leader,
        leader_won=has_leader and leaders[0] in winners,
        largest=len(largest),
        largest_won=sum(side in winners for side in largest),
        wins=club.wins,
        wins_that_told=club.wins_that_told,
    )


def worlds_of(campaign: dict[str, Any], pack: dict[str, Any]) -> list[World]:
    sides = campaign["side"]
    worlds = []
    for space in campaign.get("map", {}).get("spaces", []):
        home = next((side["name"] for side in sides if side.get("home", "") in (space["at"], space.get("name"))), None)
        kind = pack["kinds"][pack["home_kind"] if home else space.get("kind", pack["default_kind"])]
        levels = {side["name"]: space.get("levels", {}).get(side["name"], 0) for side in sides}
        worlds.append(World(space["at"], kind["score"], kind["price"], home, space.get("owner", home), levels))
    for world in worlds:
        world.neighbours = [other for other in worlds if touch(world.hex, other.hex)]
    return worlds


def touch(one: str, other: str) -> bool:
    """Columns B, D and so on lie half a hex lower."""

    def centre(name: str) -> tuple[int, int]:
        column = ord(name[0]) - ord("A")
        return column, 2 * int(name[1:]) + column % 2

    across, down = (abs(first - second) for first, second in zip(centre(one), centre(other)))
    return (across, down) in ((0, 2), (1, 1))


def step_text(step: dict[str, Any]) -> str:
    return "\n[[turn.step]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in step.items())


def cell(share: float, is_met: bool) -> str:
    return f"{share:.0%}" + ("" if is_met else " (missed)")


def row(pack: str, sizes: tuple[int, ...], counts: Counter[str]) -> str:
    leader = counts["leader_won"] / counts["led"]
    largest = counts["largest_won"] / counts["largest"]
    told = counts["wins_that_told"] / counts["wins"]
    cells = [
        cell(leader, round(leader, 2) <= (0.7 if len(sizes) == 2 else 0.6)),
        cell(largest, round(largest, 2) <= 1 / len(sizes) + 0.1),
        cell(told, told >= 0.8),
    ]
    return f"| `{pack}` | {', '.join(map(str, sizes))} | {' | '.join(cells)} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/warledger", help="a built warledger")
    parser.add_argument("--campaigns", type=int, default=500, help="how many to play for each row")
    options = parser.parse_args()
    print("| pack | sides | the halfway leader wins | a largest side wins | wins that change something |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        simulator = Simulator(options.binary.resolve(), Path(folder))
        for pack in PACKS:
            for sizes in SIDES:
                deals = [simulator.deal(pack, sizes, seed) for seed in range(MAPS)]
                outcomes = (simulator.play(deals[seed % MAPS], seed) for seed in range(options.campaigns))
                print(row(pack, sizes, sum(outcomes, Counter())), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
