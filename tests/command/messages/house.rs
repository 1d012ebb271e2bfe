use super::{catalogue, snapshot};
use crate::war::{conquest, stellar};

#[test]
fn house() {
    let of_conquest = [
        ("unknown setting", "victory_pionts = 60"),
        ("setting of the other rules", "ap = 3"),
        ("table of the other rules", "costs.move = 2"),
        ("benefit of the other rules", "kinds.forge.ap = 3"),
        ("shape", "shape = 'stellar'"),
        ("impossible save", "save_on = 9"),
        ("misspelt sweep tag", "fog.sweep_dice_by_tag.keen-sense = 4"),
        (
            "misspelt setting in a text",
            "rulings.ours.text = 'To {victory_pts}, {or so}.'",
        ),
        (
            "misspelt unless",
            "rulings.ours = { text = 'x', unless = 'recovry' }",
        ),
        ("armies", "armies = 0"),
        ("no turns", "turns = 0"),
        ("unknown default kind", "default_kind = 'ocean'"),
        ("misspelt kind", "kinds.plian.score = 1"),
        ("misspelt chart", "charts.injuy.note = 'x'"),
        ("misspelt reminder", "reminders.clam = 'x'"),
        ("no tactics", "attacking = []"),
        ("mission for no tactic", "missions.Spearhead.Fortfy = 'x'"),
        (
            "tactic with no mission",
            "attacking = ['Rush']; defending = ['Fortify']",
        ),
    ];
    let of_stellar = [
        ("misspelt start", "starts.S11.ap = 1"),
        (
            "bonus of the other rules",
            "kinds.forge.needs_neighbours = 1",
        ),
        (
            "misspelt tag in a row",
            "charts.unit.rows.11.again_if.not_tagged = ['multiwund']",
        ),
        ("misspelt tag in a start", "starts.S7.unit_tag = 'tnak'"),
        ("band backwards", "raid_points = [1000, 500]"),
        ("band of one", "raid_points = 500"),
        ("unknown kind of unit", "units.tank.traits = 'vehicle'"),
        ("unknown chart", "units.titanic.traits = 'titan'"),
        (
            "not a roll",
            "charts.unit.rows.17 = { name = 'x', effect = 'x' }",
        ),
        (
            "row with no effect",
            "charts.unit.rows.'11-12' = { name = 'x' }",
        ),
        (
            "gap",
            "charts.ours = { name = 'Ours', rows.'11-56' = { name = 'x', effect = 'x' } }",
        ),
        (
            "overlap",
            "charts.injury.rows.'11-13'.out = 2; charts.injury.rows.13.out = 3",
        ),
        (
            "unknown characteristic",
            "charts.unit.rows.11.changes = [{ stat = 'Luck', by = 1 }]",
        ),
        ("gains no trait", "charts.injury.rows.41.gains = 19"),
        ("no more rolls", "charts.unit.rows.66.more.rolls = 0"),
        ("endless", "charts.unit.rows.66.more.skip = []"),
    ];
    let slips = (of_conquest
        .map(|(name, keys)| (name, conquest().house(keys)))
        .into_iter())
    .chain(of_stellar.map(|(name, keys)| (name, stellar().house(keys))))
    .chain([
        ("not a table", stellar().turn("house = 3")),
        ("set-up in a turn", stellar().turn("house.armies = 1")),
    ]);
    snapshot("house", &catalogue(slips));
}
