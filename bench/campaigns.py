"""Long ten-player campaigns for the benchmark. Absent dice are left for the resolver to roll."""

PLAYERS = [f"Player {number}" for number in range(1, 11)]
ROWS = 9
# Veterans lose their traits after so many turns. One that never did would fill the late turns with re-rolls.
SEASON = 25
KINDS = ["character"] * 3 + ["infantry"] * 9 + ["other"] * 2 + ["vehicle"] * 4 + ["monster"] * 2


def hex_at(column: int, row: int) -> str:
    return f"{chr(ord('A') + column)}{row}"


def board(rules: str, rows: int) -> str:
    """A column for each player. Row 2 is fought over, so it starts with the player to its right."""
    kinds = ["hive", "forge", "plain"] if rules == "conquest" else ["hive", "forge", "agri", "moon"]
    spaces = []
    for column in range(len(PLAYERS)):
        for row in range(1, rows + 1):
            kind = "" if row <= 3 else f', kind = "{kinds[row % len(kinds)]}"'
            owner = f', owner = "{PLAYERS[column ^ 1 if row == 2 else column]}"' if 1 < row <= 6 else ""
            spaces.append(f'  {{ at = "{hex_at(column, row)}", name = "World {column}-{row}"{kind}{owner} }},\n')
    return f'format = 1\nname = "Benchmark"\nrules = "{rules}"\nhouse.victory_points = 1000000\n\n[map]\nspaces = [\n{"".join(spaces)}]\n'


def pool(player: int, army: str) -> str:
    """Twenty units and 3,000 points."""
    units = "".join(
        f'  {{ name = "{army} unit {player}-{index}", kind = "{kind}", points = 150, models = {10 if kind == "infantry" else 1}, '
        f'wargear = "Long rifle, blade and grenades", stats = {{ WS = 4, T = 4, W = 2, Ld = 8 }} }},\n'
        for index, kind in enumerate(KINDS)
    )
    return f'\n[[player.army]]\nname = "{army}"\nunits = [\n{units}]\n'


def step(player: int, verb: str, keys: str) -> str:
    return f'\n[[turn.step]]\nplayer = "{PLAYERS[player]}"\ndo = "{verb}"\n{keys}\n'


def prize(player: int, turn: int) -> str:
    """Neighbours take the same two worlds from each other, turn about."""
    return hex_at(player if turn % 2 == 0 else player ^ 1, 2)


def stellar_turn(turn: int) -> str:
    first = 3 * turn - turn // SEASON
    steps = ""
    for player in range(len(PLAYERS)):
        fates = ["earned = true", 'fate = "halved"', 'fate = "destroyed"']
        units = "".join(f'  {{ name = "First unit {player}-{3 + (first + index * 4) % 15}", {fate} }},\n' for index, fate in enumerate(fates))
        steps += step(player, "move", f'army = "Second"\npath = ["{hex_at(player, 2 - turn % 2)}"]')
        steps += step(player, "invade", f'army = "First"\nworld = "{prize(player, turn)}"\npoints = 1500\nresult = "won"\nunits = [\n{units}]')
    return f"\n[[turn]]\n{steps}"


def conquest_turn(turn: int) -> str:
    order = ", ".join(f'"{name}"' for name in PLAYERS)
    orders = "".join(
        f'  {{ player = "{name}", attack = "{PLAYERS[player ^ 1]}", war_master = "attack", attacking = "Spearhead", defending = "Fortify" }},\n'
        for player, name in enumerate(PLAYERS)
    )
    fall = 'units = [{{ name = "Leader {}", fate = "destroyed", rolls = [54] }}]'
    steps = "".join(
        step(player, "attack", f'result = "won"\ncapture = "{prize(player, turn)}"\n{fall.format(player) if turn % 3 else ""}')
        for player in range(len(PLAYERS))
    )
    if turn % SEASON == SEASON - 1:
        cleared = 'reason = "a new season"\nunit = "Leader {}"\ntraits = []\ninjuries = []'
        steps += "".join(step(player, "adjust", cleared.format(player)) for player in range(len(PLAYERS)))
    return f'\n[[turn]]\norder = [{order}]\nstorm = ["A7", "A8", "A9"]\norders = [\n{orders}]\n{steps}'


def turn_of(rules: str, turn: int) -> str:
    return conquest_turn(turn) if rules == "conquest" else stellar_turn(turn)


def campaign(rules: str, turns: int, scale: int = 1) -> str:
    players = ""
    for player, name in enumerate(PLAYERS):
        players += f'\n[[player]]\nname = "{name}"\nhome = "{hex_at(player, 1)}"\n'
        if rules == "conquest":
            players += f'war_master = {{ name = "Leader {player}" }}\n'
        else:
            players += pool(player, "First").replace("\nunits", f'\nat = "{hex_at(player, 2)}"\nunits') + pool(player, "Second")
    return board(rules, ROWS * scale) + players + "".join(turn_of(rules, turn) for turn in range(turns))


def hexagon() -> str:
    """Sixty-one named hexes, as in peers/hexmap.py."""
    cells = [(q, r) for q in range(-4, 5) for r in range(max(-4, -q - 4), min(4, -q + 4) + 1)]
    spaces = "".join(f'  {{ at = "{hex_at(q + 4, r + (q + 4) // 2 + 3)}", name = "World {index}" }},\n' for index, (q, r) in enumerate(cells, 1))
    players = "".join(f'\n[[player]]\nname = "{name}"\nhome = "World {home}"\n' for name, home in zip(PLAYERS, (1, 61)))
    return f'format = 1\nname = "Benchmark"\nrules = "conquest"\n\n[map]\nspaces = [\n{spaces}]\n{players}'


def league(players: int, games: int, rounds: int) -> str:
    """Four sides on twelve worlds. The games are spread over the rounds, of which the last is open."""
    sides = "".join(f'\n[[side]]\nname = "Side {side}"\n' for side in range(4))
    roll = "".join(f'\n[[player]]\nname = "Player {player}"\nside = "Side {player % 4}"\n' for player in range(players))
    spaces = "".join(f'  {{ at = "{hex_at(world % 4, world // 4 + 1)}", name = "World {world}" }},\n' for world in range(12))

    def game(number: int) -> str:
        player = number * 7 % players
        opponent = (player + 1 + number % 3 + 4 * (number // 11)) % players
        result = ("won", "lost", "won", "lost", "drawn")[number % 5]
        keys = f'opponent = "Player {opponent}"\nresult = "{result}"\nworld = "World {number * 5 % 12}"'
        return f'\n[[turn.step]]\nplayer = "Player {player}"\ndo = "game"\n{keys}\n'

    def round_of(index: int) -> str:
        numbers = range(index * games // rounds, (index + 1) * games // rounds)
        return f"\n[[turn]]\nopen = {str(index == rounds - 1).lower()}\n" + "".join(map(game, numbers))

    top = f'format = 1\nname = "Benchmark"\nrules = "fronts"\nhouse.games_counted = false\n\n[map]\nspaces = [\n{spaces}]\n'
    return top + sides + roll + "".join(map(round_of, range(rounds)))
