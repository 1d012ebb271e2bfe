use super::{catalogue, snapshot};
use crate::war::{conquest, stellar};

#[test]
fn turns() {
    let (war, table) = (
        conquest(),
        stellar()
            .house("dice = 'table'")
            .owned("Ann", "Derelict Tilth"),
    );
    let (passed, attacked) = (
        war.phase("Ann Bo Cy"),
        war.owned("Bo", "Sable").phase("Ann>Bo Bo Cy"),
    );
    let settled = |result: &str| {
        stellar()
            .battle("{ name = 'Squad', fate = 'destroyed' }")
            .and("[turn.result]")
            .and(result)
    };
    snapshot(
        "turns",
        &catalogue([
            ("after the end", passed.and("last = true").turn("")),
            ("no orders", war.orders("Ann Bo").turn("")),
            ("no battle", attacked.turn("")),
            ("no result", attacked.step("Ann attack", "").turn("")),
            (
                "no capture",
                attacked.step("Ann attack", "result = 'won'").turn(""),
            ),
            (
                "no points",
                stellar().battle("").swap("points = 1000\n", "").turn(""),
            ),
            ("kept open", stellar().turn("open = true").turn("")),
            (
                "no order or storm",
                war.house("dice = 'table'").orders("Ann Bo Cy"),
            ),
            ("no d66", table.battle("{ name = 'Squad', earned = true }")),
            (
                "no loss",
                table
                    .with("Squad", "traits = [11, 12]")
                    .battle("{ name = 'Squad', fate = 'halved' }"),
            ),
            (
                "no save",
                table
                    .with("Squad", "traits = [11]")
                    .battle("{ name = 'Squad', fate = 'destroyed', save = 'roll' }"),
            ),
            (
                "no jump roll",
                table
                    .with("Lance", "at = 'Maw'")
                    .turn("")
                    .step("Ann jump Lance", "to = 'Gyre'"),
            ),
            (
                "no exit",
                table
                    .with("Lance", "at = 'Maw'")
                    .turn("")
                    .step("Ann jump Lance", "to = 'Gyre'; roll = 9"),
            ),
            (
                "no exploration roll",
                table.turn("").step("Ann explore", "unit = 'Squad'"),
            ),
            (
                "settled and unfinished",
                attacked.and("result = {}").step("Ann attack", ""),
            ),
            ("other scores", settled("scores = { Ann = 9, Dee = 1 }")),
            (
                "other owners",
                settled("owners = { B1 = 'Ann', C1 = false }"),
            ),
            (
                "other units",
                settled("units = [{ player = 'Ann', name = 'Tank' }]"),
            ),
            (
                "other record",
                settled("units = [{ player = 'Ann', name = 'Squad', traits = [11], out = 0 }]"),
            ),
            (
                "not playing",
                war.with("Cy", "joins = 2")
                    .phase("Ann Bo")
                    .step("Cy claim", "world = 'Kiln'"),
            ),
            ("home taken", war.swap("home = 'Calyx'", "home = 'Gaunt'")),
            (
                "third claim",
                war.with("Ann", "claims = ['Anvil', 'Umber', 'Ixion']"),
            ),
            (
                "bad order",
                war.with("Cy", "joins = 2")
                    .orders("Ann Bo")
                    .and("order = ['Ann', 'Ann', 'Cy']"),
            ),
        ]),
    );
}

#[test]
fn phases() {
    let war = conquest().owned("Bo", "Sable Tarn");
    let (passed, attacked) = (war.phase("Ann Bo Cy"), war.phase("Ann>Bo Bo Cy"));
    let stormy = |storm: &str| {
        war.orders("Ann>Bo Bo Cy")
            .and(&format!("storm = [{storm}]"))
    };
    let claims =
        |war: &crate::war::War, world: &str| war.step("Ann claim", &format!("world = '{world}'"));
    let takes = |war: &crate::war::War, world: &str| {
        war.step(
            "Ann attack",
            &format!("result = 'won'; capture = '{world}'"),
        )
    };
    let led = war.with("Ann", "war_master = 'Oru'");
    snapshot(
        "phases",
        &catalogue([
            ("orders twice", war.orders("Ann Ann")),
            ("attacks self", war.orders("Ann>Ann")),
            ("no tactic", attacked.swap(", defending = 'Fortify'", "")),
            ("unknown tactics", attacked.swap("Spearhead", "Spear").swap("Fortify", "Hide")),
            ("short storm", stormy("'Anvil'")),
            ("broken storm", stormy("'Anvil', 'Umber', 'Rook'")),
            ("out of order", claims(&passed.step("Bo claim", "world = 'Flint'"), "Anvil")),
            ("claim after battle", claims(&attacked.step("Ann attack", "result = 'lost'"), "Anvil")),
            ("second claim", claims(&claims(&passed, "Anvil"), "Umber")),
            ("no attack ordered", passed.step("Ann attack", "result = 'lost'")),
            ("owned", claims(&passed, "Sable")),
            ("not adjacent", claims(&passed, "Rook")),
            ("in the storm", claims(&stormy("'Anvil', 'Terra', 'Rook'"), "Anvil")),
            ("from the storm", claims(&stormy("'Orison', 'Anvil', 'Terra'"), "Umber")),
            ("Terra", claims(&passed.owned("Ann", "Anvil"), "Terra")),
            ("not the loser's", takes(&attacked, "Rook")),
            ("a home", takes(&attacked, "Gaunt")),
            ("no path", takes(&stormy("'Orison', 'Anvil', 'Terra'"), "Sable")),
            ("capture with no win", takes(&attacked, "Sable").swap("'won'", "'drawn'")),
            ("forfeit with no winner", attacked.step("Ann attack", "result = 'drawn'; forfeit = true")),
            ("off duty", led.phase("Ann>Bo Bo>Ann Cy").step("Bo attack", "result = 'lost'; units = ['Oru']")),
            ("a bystander", led.phase("Ann Bo>Cy Cy").step("Bo attack", "result = 'lost'; units = ['Oru']")),
            ("no successor yet", led.phase("Ann>Bo Bo Cy").step("Ann attack", "result = 'lost'; units = ['Oru II']")),
            (
                "replaced as a unit",
                led.turn("").step("Ann replace", "unit = 'Oru'; with = [{ name = 'Vex', kind = 'other', points = 1 }]"),
            ),
            (
                "a tank for an heir",
                war.and("[[player.army]]; name = 'Host'; units = [{ name = 'Tank', kind = 'vehicle', points = 1 }]")
                    .turn("")
                    .step("Cy replace", "war_master = 'Tank'"),
            ),
            ("he lives", led.turn("").step("Ann replace", "war_master = 'Vex'")),
        ]),
    );
}

#[test]
fn nights() {
    let war = stellar()
        .with("Aster", "rule = 'S3'")
        .with("Shield", "at = 'Maw'")
        .turn("");
    let steps = [
        ("no AP", "Ann move Lance", "path = ['B1', 'C1', 'D1', 'E1']"),
        ("no lane", "Ann move Lance", "path = ['Corvid']"),
        ("not on it", "Ann claim Lance", "world = 'Warren'"),
        ("a rift", "Ann claim Shield", "world = 'Maw'"),
        ("not on a rift", "Ann jump Lance", "to = 'Gyre'; roll = 2"),
        ("not to a rift", "Ann jump Shield", "to = 'Fang'; roll = 2"),
        (
            "to the same rift",
            "Ann jump Shield",
            "to = 'Maw'; roll = 2",
        ),
        (
            "exit on a low roll",
            "Ann jump Shield",
            "to = 'Gyre'; roll = 2; exit = 'Tear'",
        ),
        (
            "exit with no roll",
            "Ann jump Shield",
            "to = 'Gyre'; exit = 'Tear'",
        ),
        ("unowned", "Ann raid Lance", "world = 'Warren'"),
        ("own", "Ann invade Lance", "world = 'Aster'"),
        ("out of reach", "Ann invade Lance", "world = 'Ferrum'"),
        ("raid on a home", "Ann raid Lance", "world = 'Ferrum'"),
        (
            "outside the band",
            "Ann raid Lance",
            "world = 'Brine'; points = 1500",
        ),
        (
            "not postponed",
            "Ann raid",
            "world = 'Brine'; resumed = true",
        ),
        (
            "no guest",
            "Ann raid Lance",
            "world = 'Brine'; guests = [{ player = 'Ann', name = 'Spy', points = 1 }]",
        ),
        (
            "over the size",
            "Ann raid Lance",
            "world = 'Brine'; points = 500; fielded = ['Squad', 'Tank', 'Beast']",
        ),
        (
            "no hulk, and rolls with no roll",
            "Ann explore",
            "unit = 'Squad'; rolls = [11]",
        ),
        ("rule not held", "Ann use", "rule = 'S4'"),
        ("rule not a step", "Ann use", "rule = 'S1'"),
        (
            "unknown garrison",
            "Ann adjust",
            "reason = 'x'; world = 'Brine'; garrison = 'Hord'",
        ),
        (
            "garrison with no owner",
            "Ann adjust",
            "reason = 'x'; world = 'Fang'; garrison = 'Lance'",
        ),
        (
            "a rift handed over",
            "Ann adjust",
            "reason = 'x'; world = 'Maw'; owner = 'Ann'",
        ),
    ];
    let postponed = war.step("Ann raid Lance", "world = 'Brine'; result = 'postponed'");
    let slips = steps
        .map(|(name, who, keys)| (name, war.step(who, keys)))
        .into_iter()
        .chain([
            (
                "attacked twice",
                postponed.step("Ann raid Lance", "world = 'Brine'"),
            ),
            (
                "postponed there",
                postponed.turn("").step("Ann raid Lance", "world = 'Brine'"),
            ),
            (
                "resumed too soon",
                postponed.step("Ann raid", "world = 'Brine'; resumed = true"),
            ),
            (
                "resumed as another",
                postponed
                    .turn("")
                    .step("Ann invade", "world = 'Brine'; resumed = true"),
            ),
            (
                "rule spent",
                war.step("Ann use", "rule = 'S3'")
                    .step("Ann use", "rule = 'S3'"),
            ),
        ]);
    snapshot("nights", &catalogue(slips));
}

#[test]
fn units() {
    let war = stellar()
        .owned("Ann", "Tilth")
        .with("Beast", "out = 1")
        .with("Tank", "traits = [11, 12]");
    let entries = [
        ("unknown", "'Sqad'"),
        ("sitting out", "'Beast'"),
        ("elsewhere", "'Scouts'"),
        ("twice", "'Tank', 'Tank'"),
        (
            "runs out",
            "{ name = 'Squad', earned = true, rolls = [66, 11] }",
        ),
        (
            "must roll again",
            "{ name = 'Tank', earned = true, rolls = [11] }",
        ),
        ("left over", "{ name = 'Squad', rolls = [11] }"),
        (
            "cannot lose",
            "{ name = 'Tank', fate = 'halved', lost = [13] }",
        ),
        ("nothing to save", "{ name = 'Squad', save = 4 }"),
        (
            "no trait to save",
            "{ name = 'Squad', fate = 'destroyed', save = 4 }",
        ),
        (
            "no save left",
            "{ name = 'Tank', fate = 'destroyed', save = 4 }",
        ),
    ];
    let new = |keys: &str| format!("unit = 'Beast'; with = [{{ kind = 'other', {keys} }}]");
    let steps = [
        (
            "locked",
            "Ann replace",
            new("name = 'Guns', points = 1").replace("Beast", "Tank"),
        ),
        (
            "name taken",
            "Ann replace",
            new("name = 'Tank', points = 1"),
        ),
        (
            "new with traits",
            "Ann replace",
            new("name = 'Guns', points = 1, traits = [11]"),
        ),
        (
            "over the limit",
            "Ann replace",
            new("name = 'Guns', points = 2600"),
        ),
        (
            "no upgrade",
            "Ann upgrade",
            "unit = 'Squad'; wargear = 'x'; points = 1".to_owned(),
        ),
        (
            "not in the army",
            "Ann adjust Lance",
            "reason = 'x'; remove = ['Scouts']".to_owned(),
        ),
        (
            "no relic",
            "Ann adjust",
            "reason = 'x'; unit = 'Tank'; relic = 'x'".to_owned(),
        ),
    ];
    let used = |rule: &str, keys: &str| {
        war.with("Aster", &format!("rule = '{rule}'"))
            .turn("")
            .step("Ann use", &format!("rule = '{rule}'; {keys}"))
    };
    let aimed = |keys: &str| {
        war.turn("")
            .step("Ann assassinate Lance", "world = 'Brine'; target = 'Mob'")
            .and(keys)
    };
    let twins = war.with("Captain", "tags = ['unique']").unit(
        "Scouts",
        "Captain 2",
        "kind = 'character'; points = 1; tags = ['unique']",
    );
    let slips = (entries
        .map(|(name, entries)| (name, war.battle(entries)))
        .into_iter())
    .chain(steps.map(|(name, who, keys)| (name, war.turn("").step(who, &keys))))
    .chain([
        (
            "on both sides",
            war.swap("'Mob'", "'Squad'").battle("'Squad'"),
        ),
        (
            "dead",
            war.battle("{ name = 'Captain', fate = 'destroyed', rolls = [11] }")
                .battle("'Captain'"),
        ),
        (
            "no game",
            war.battle("{ name = 'Squad', earned = true }")
                .swap("'lost'", "'unplayed'"),
        ),
        (
            "no result yet",
            war.battle("{ name = 'Squad', earned = true }")
                .swap("result = 'lost'\n", ""),
        ),
        (
            "not fielded",
            war.battle("'Squad'").and("fielded = ['Tank']"),
        ),
        ("target not fielded", aimed("fielded = ['Boss']")),
        (
            "target saved",
            aimed("result = 'won'; units = [{ name = 'Mob', fate = 'destroyed', save = 4 }]"),
        ),
        ("wrong kind", used("S9", "unit = 'Tank'")),
        (
            "wrong tag",
            used("S7", "unit = 'Tank'; facing = 'rear'").swap("'tank'", "'walker'"),
        ),
        ("not fallen", used("S5", "unit = 'Tank'")),
        (
            "losses run out",
            war.with("Captain", "traits = [11, 12, 13]").battle(
                "{ name = 'Captain', fate = 'destroyed', rolls = [65, 21, 61], lost = [11] }",
            ),
        ),
        (
            "no pool yet",
            war.and("[[player]]; name = 'Cy'; home = 'Fang'")
                .turn("")
                .step("Cy upgrade", "unit = 'x'; wargear = 'x'; points = 1"),
        ),
        (
            "a full army",
            (4..500)
                .fold(war.clone(), |war, n| {
                    war.unit("Squad", &format!("U{n}"), "kind = 'other'; points = 1")
                })
                .turn("")
                .step(
                    "Ann adjust Lance",
                    "reason = 'x'; add = [{ name = 'Guns', kind = 'other', points = 1 }]",
                ),
        ),
        ("unique twice", twins),
        ("a limit lowered", war.turn("house.pool_points = 600")),
    ]);
    snapshot("units", &catalogue(slips));
}
