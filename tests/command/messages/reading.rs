use super::{catalogue, snapshot};
use crate::war::{War, conquest, stellar};

#[test]
fn typing() {
    let in_a_turn = [
        ("curly quotes", "note = “Rain”"),
        ("no-break space", "note\u{a0}= 'Rain'"),
        ("backslash", r#"note = "a\z""#),
        ("bare date", "date = 25/03/2026"),
        ("bare number", "house.turns = 1,000"),
        ("capital true", "last = True"),
        ("bare text", "note = Rain"),
        ("pasted from a chat", "```"),
        ("no value", "note ="),
        ("key twice", "last = true; last = true"),
        ("heading twice", "[turn.house]; [turn.house]"),
        ("single brackets", "[turn]"),
        ("a turn with no play", "[[turn]]"),
        (
            "a step below the result",
            "[turn.result]; [[turn.step]]; player = 'Ann'; do = 'move'; army = 'Lance'; path = ['A3']",
        ),
        ("open bracket", "order = ['Ann'"),
        ("open brace", "house = { turns = 3; last = true; note = 'x'"),
        ("open quote", "note = \"Rain; last = true"),
        ("stray brace", "order = [; player = 'Ann' },; ]"),
        ("key twice in another case", "last = true; Last = true"),
        ("misspelt key", "lats = true"),
        ("unknown key", "weather = 'Rain'"),
        ("not text", "note = ['Rain']"),
        ("not a truth", "last = 1"),
        ("not a number", "house.turns = true"),
        ("not a whole number", "house.turns = 2.5"),
        ("ambiguous number", "house.pool_points = 2.500"),
        ("negative", "house.turns = -1"),
        ("huge", "house.turns = 99999999"),
        ("not a list", "[turn.step]"),
        ("not a table", "result = 3"),
        ("keys of a step", "player = 'Ann'; result = 'won'"),
        ("not a map", "result.scores = 4"),
        ("not a keyword", "house.dice = 'tabel'"),
        ("ambiguous date", "date = '03/04/2026'"),
        ("not a date", "date = '3 April'"),
    ];
    let slips = in_a_turn
        .map(|(name, keys)| (name, stellar().turn(keys)))
        .into_iter()
        .chain([
            (
                "long text",
                stellar().turn(&format!("note = '{}'", "x".repeat(2001))),
            ),
            (
                "a step with no turn",
                stellar().step("Ann move Lance", "path = ['A3']"),
            ),
            ("old line ends", War("format = 1\rname = 'x'\r".to_owned())),
            ("not a colour", stellar().with("Ann", "colour = 'plaid'")),
            ("not a length", stellar().and("[print]; small = 'big'")),
        ]);
    snapshot("typing", &catalogue(slips));
}

#[test]
fn set_up() {
    let (war, phases) = (stellar(), conquest());
    let top = War("format = 1\nname = 'x'\nrules = 'stellar'\n".to_owned());
    snapshot(
        "set_up",
        &catalogue([
            ("empty", War(String::new())),
            ("newer format", war.swap("format = 1", "format = 2")),
            ("no such format", war.swap("format = 1", "format = 0")),
            ("no rules", war.swap("rules = 'stellar'\n", "")),
            ("unknown rules", war.swap("'stellar'", "'steller'")),
            ("no name", war.swap("name = 'Case'\n", "")),
            ("empty name", war.swap("'Case'", "' '")),
            ("long name", war.swap("Case", &"x".repeat(500))),
            ("control in a name", war.swap("'Case'", r#""a\tb""#)),
            ("no map", top.clone()),
            ("no spaces", top.and("map.spaces = []")),
            ("no players", top.and("map.spaces = [{ at = 'A1' }]")),
            (
                "too many spaces",
                top.and(&format!(
                    "[map]; spaces = [{}]",
                    "{ at = 'A1' },".repeat(2001)
                )),
            ),
            ("no hex", phases.swap(", at = 'E2'", "")),
            ("not a hex", phases.swap("'E2'", "'2E'")),
            ("off the map", phases.swap("'E2'", "'E201'")),
            ("hex twice", phases.swap("'E2'", "'E3'")),
            ("space twice", phases.swap("'Tarn'", "'flint'")),
            ("unknown kind", war.swap("'moon'", "'mon'")),
            ("key of the other rules", phases.with("Tarn", "rule = 'S1'")),
            ("lane to itself", war.swap("['A1', 'B1']", "['A1', 'A1']")),
            ("lane twice", war.swap("['A1', 'B1']", "['C1', 'B1']")),
            ("lane to nowhere", war.swap("['A1', 'B1']", "['A1', 'B9']")),
            (
                "lane of three",
                war.swap("['A1', 'B1']", "['A1', 'B1', 'C1']"),
            ),
            ("owned rift", war.owned("Ann", "Maw")),
            ("owned by a latecomer", war.with("Bo", "joins = 2")),
            ("owned home", phases.owned("Ann", "Gaunt")),
            (
                "garrison with no owner",
                war.with("Corvid", "garrison = 'Lance'"),
            ),
            ("unknown garrison", war.with("Brine", "garrison = 'Lance'")),
            ("rule off a home", war.with("Corvid", "rule = 'S1'")),
            ("player twice", phases.swap("'Cy'", "'ann'")),
            ("no home", phases.swap("home = 'Calyx'\n", "")),
            (
                "unknown home",
                phases.swap("home = 'Calyx'", "home = 'Calix'"),
            ),
            ("home on a rift", war.swap("home = 'Aster'", "home = 'Maw'")),
            ("turn 0", phases.with("Cy", "joins = 0")),
            (
                "leaves before joining",
                phases.with("Cy", "joins = 3; leaves = 2"),
            ),
            ("key of the player", war.and("leaves = 3")),
            (
                "too many units",
                war.swap("units = [", &format!("units = [{}", "'x',\n".repeat(500))),
            ),
            ("army twice", war.swap("'Shield'", "'Lance'")),
            ("third army", war.and("[[player.army]]; name = 'Third'")),
            ("unit twice", war.swap("'Scouts'", "'Squad'")),
            (
                "unique twice",
                war.with("Scouts", "tags = ['unique']")
                    .swap("'Scouts'", "'Squad'"),
            ),
            ("no kind", war.swap("kind = 'monster', ", "")),
            ("no models", war.with("Squad", "models = 0")),
            ("misspelt tag", war.with("Squad", "tags = ['leaderles']")),
            ("unknown tag", war.with("Squad", "tags = ['psyker']")),
            ("unknown stat", war.with("Squad", "stats = { Luck = 4 }")),
            ("unreadable stat", war.with("Squad", "stats = { A = 'D6' }")),
            ("armour of one", war.with("Tank", "armour = 12")),
            (
                "relic on a unit",
                war.with("Captain", "relic = 'Ash Mantle'"),
            ),
            ("not a d66", war.with("Squad", "traits = [17]")),
            ("no chart", war.with("Squad", "injuries = [41]")),
            ("not kept", war.with("Squad", "traits = [66]")),
            ("not held", war.with("Squad", "protected = [11]")),
            (
                "choice for no trait",
                war.with("Squad", "choices = { gun = 'x' }"),
            ),
            (
                "not a War Master",
                phases.with("Ann", "war_master = { name = 'Oru', kind = 'vehicle' }"),
            ),
        ]),
    );
}

#[test]
fn steps() {
    let of_stellar = [
        (
            "key of the turn",
            "Ann move Lance",
            "path = ['Brine']; last = true",
        ),
        ("no deed", "Ann", ""),
        ("unknown player", "Anne claim", ""),
        ("deed of the other rules", "Ann attack", ""),
        (
            "key of another deed",
            "Ann move Lance",
            "path = ['Brine']; roll = 3",
        ),
        ("no army", "Ann move", "path = ['Brine']"),
        ("empty path", "Ann move Lance", "path = []"),
        ("not 2d6", "Ann jump Lance", "to = 'Gyre'; roll = 1"),
        (
            "not a save",
            "Ann raid Lance",
            "world = 'Brine'; units = [{ name = 'Tank', save = 'yes' }]",
        ),
        ("no target", "Ann assassinate Lance", "world = 'Brine'"),
        (
            "empty reason",
            "Ann move Lance",
            "path = ['Brine']; allow = ''",
        ),
        ("no facing", "Ann use", "rule = 'S7'; unit = 'Tank'"),
        ("spare unit", "Ann use", "rule = 'S3'; unit = 'Tank'"),
        (
            "replaced by nothing",
            "Ann replace",
            "unit = 'Tank'; with = []",
        ),
        ("adjusts nothing", "Ann adjust", "reason = 'x'"),
        (
            "sets nothing",
            "Ann adjust",
            "reason = 'x'; world = 'Brine'",
        ),
        ("sets on nothing", "Ann adjust", "reason = 'x'; out = 1"),
    ];
    let of_conquest = [
        (
            "nothing to resume",
            "Ann attack",
            "result = 'lost'; resumed = true",
        ),
        (
            "capture true",
            "Ann attack",
            "result = 'won'; capture = true",
        ),
        (
            "replaces both",
            "Ann replace",
            "unit = 'Tank'; war_master = 'Vex'",
        ),
        (
            "has no army",
            "Ann adjust",
            "reason = 'x'; remove = ['Tank']",
        ),
    ];
    let slips = (of_stellar
        .map(|(name, who, keys)| (name, stellar().turn("").step(who, keys)))
        .into_iter())
    .chain(
        of_conquest
            .map(|(name, who, keys)| (name, conquest().phase("Ann>Bo Bo Cy").step(who, keys))),
    )
    .chain([
        (
            "attacks and passes",
            conquest().turn("orders = [{ player = 'Ann', attack = 'Bo', pass = true }]"),
        ),
        (
            "neither attacks nor passes",
            conquest().turn("orders = [{ player = 'Ann' }]"),
        ),
        ("too many turns", stellar().and(&"[[turn]]\n".repeat(1001))),
    ]);
    snapshot("steps", &catalogue(slips));
}
