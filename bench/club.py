"""A club of equal players, who play a league and write it down. It follows the map only to choose sensible moves."""

import random
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

PRESENT = 2 / 3
DRAWN = 0.1
PAINTS = 0.5


@dataclass
class World:
    hex: str
    worth: int
    price: int
    home: str | None
    owner: str | None
    levels: dict[str, int]
    neighbours: list["World"] = field(default_factory=list, repr=False, compare=False)


class Club:
    def __init__(self, rules: dict[str, Any], sides: dict[str, str], worlds: list[World], seed: int) -> None:
        """`sides` has each player's side."""
        self.rules = rules
        self.sides = sides
        self.worlds = worlds
        self.dice = random.Random(seed)
        self.wins = 0
        self.wins_that_told = 0
        self.steps: list[dict[str, Any]] = []
        self.tallies: dict[str, Counter[str]] = {}
        self.sieges_won: list[tuple[World, str]] = []
        self.spoils: Counter[str] = Counter()
        self.allowances: Counter[tuple[str, str]] = Counter()

    def play_round(self, row: dict[str, Any]) -> list[dict[str, Any]]:
        """The steps of a round that has this row of `rounds`."""
        self.steps = []
        self.tallies = {world.hex: Counter() for world in self.worlds}
        self.sieges_won = []
        self.spoils.clear()
        self.allowances.clear()
        present = [player for player in self.sides if self.dice.random() < PRESENT]
        for player, opponent in self.pairs(present):
            self.play(player, opponent, row.get("stakes", 1))
        self.steps += [{"player": player, "do": "extra", "for": "painted"} for player in present if self.dice.random() < PAINTS]
        if self.rules["contest"] == "tally":
            self.settle_sieges(row.get("placings", self.rules["levels"]["placings"]))
        return self.steps

    def pairs(self, present: list[str]) -> list[list[str]]:
        """Everyone gets a game, if need be against someone who has had one."""
        waiting = self.dice.sample(present, len(present))
        pairs = []
        while waiting:
            player = waiting.pop()
            rivals = [other for other in present if self.sides[other] != self.sides[player]]
            if rivals:
                opponent = self.dice.choice([other for other in rivals if other in waiting] or rivals)
                waiting = [other for other in waiting if other != opponent]
                pairs.append(self.dice.sample([player, opponent], 2))
        return pairs

    def play(self, player: str, opponent: str, stakes: int) -> None:
        """The player does not lose: which of the pair that is was left to chance."""
        is_win = self.dice.random() >= DRAWN
        game = {"player": player, "do": "game", "opponent": opponent, "result": "won" if is_win else "drawn"}
        self.steps.append(game)
        self.wins += is_win
        side = self.sides[player]
        rival = self.sides[opponent]
        match self.rules["contest"]:
            case "none":
                self.wins_that_told += is_win
            case "shift":
                world = self.battlefield(*self.dice.sample([side, rival], 2))
                game["world"] = world.hex
                self.wins_that_told += is_win and self.shift(world, side, rival)
            case "tally":
                earn = self.rules["earn"]
                for key, contender, result in (("world", side, "win"), ("their_world", rival, "loss")):
                    world = self.siege_for(contender)
                    game[key] = world.hex
                    self.tallies[world.hex][contender] += stakes * earn[result if is_win else "draw"]
                    if is_win and result == "win":
                        self.sieges_won.append((world, side))
            case "take":
                spoils = self.rules["spoils"]
                self.spoils[side] += spoils["win" if is_win else "draw"]
                self.spoils[rival] += spoils["loss" if is_win else "draw"]
                self.allowances[side, rival] += is_win * spoils["per_win"]
                self.wins_that_told += self.spend(player) and is_win
                self.spend(opponent)

    def battlefield(self, chooser: str, rival: str) -> World:
        """One of the two picks a world: the rival's or nobody's if they can, and where they are least behind."""

        def appeal(world: World) -> tuple[bool, int, float]:
            return world.owner in (rival, None), world.levels[chooser] - max(world.levels.values()), self.dice.random()

        return max(self.worlds, key=appeal)

    def shift(self, world: World, winner: str, loser: str) -> bool:
        rules = self.rules["levels"]
        before = dict(world.levels)
        world.levels[loser] = max(rules["least"], before[loser] - rules["loss"])
        world.levels[winner] = min(rules["most"], before[winner] + rules["win"])
        self.settle(world)
        return world.levels != before

    def settle(self, world: World) -> None:
        highest = max(world.levels.values())
        leaders = [side for side, level in world.levels.items() if level == highest >= self.rules["levels"]["holds_at"]]
        if world.owner not in leaders:
            world.owner = leaders[0] if len(leaders) == 1 else None

    def siege_for(self, side: str) -> World:
        """One of the three worlds where the side is nearest to its best rival, ahead or behind."""

        def gap(world: World) -> tuple[int, float]:
            best_rival = max(level for other, level in world.levels.items() if other != side)
            return abs(world.levels[side] - best_rival), self.dice.random()

        return self.dice.choice(sorted(self.worlds, key=gap)[:3])

    def settle_sieges(self, placings: list[int]) -> None:
        before = {world.hex: dict(world.levels) for world in self.worlds}
        for world in self.worlds:
            tally = +self.tallies[world.hex]
            for side, points in tally.items():
                place = sum(other >= points for other in tally.values())
                gain = sum(placings[place - 1 : place])
                world.levels[side] = min(self.rules["levels"]["most"], world.levels[side] + gain)
            self.settle(world)
        self.wins_that_told += sum(world.levels[side] > before[world.hex][side] for world, side in self.sieges_won)

    def spend(self, player: str) -> bool:
        """Claims while the spoils last: the best world first, and of equals a rival's."""
        side = self.sides[player]
        count = len(self.steps)
        while legal := [world for world in self.worlds if self.can_claim(side, world)]:
            world = max(legal, key=lambda world: (world.worth, world.owner is not None, self.dice.random()))
            self.spoils[side] -= self.price(world)
            if world.owner:
                self.allowances[side, world.owner] -= 1
            world.owner = side
            self.steps.append({"player": player, "do": "claim", "world": world.hex})
        return len(self.steps) > count

    def price(self, world: World) -> int:
        return world.price + (self.rules["spoils"]["surcharge"] if world.owner else 0)

    def can_claim(self, side: str, world: World) -> bool:
        def touches(other: World) -> bool:
            return any(neighbour.owner == side for neighbour in other.neighbours)

        rival = world.owner
        if rival == side or world.home or self.price(world) > self.spoils[side] or (rival and self.allowances[side, rival] < 1):
            return False
        reach = self.rules["spoils"]["reach"]
        is_far = rival is not None and not any(other.owner == rival and not other.home and touches(other) for other in self.worlds)
        return reach == "any" or touches(world) or (reach == "adjacent-first" and is_far)
