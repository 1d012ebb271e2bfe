//! A stellar order form: the AP, and what each army can do with them.

use serde::Serialize;

use crate::army::ArmyId;
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::rules::UnitKind;
use crate::rulesets::stellar::AssaultKind;
use crate::rulesets::stellar::Stellar;
use crate::rulesets::stellar::play::{Act, Choice};
use crate::rulesets::stellar::settings::Costs;
use crate::rulesets::stellar::words::band;
use crate::sheets::{Sheet, View, numeral, orders};

/// Under a house rule that gives AP by the dozen, a form lists no further than this.
const MOST_LINES: u32 = 12;
const MOST_TARGETS: usize = 24;

#[derive(Serialize)]
struct Form<'a> {
    player: Option<PlayerId>,
    ap: Option<Ap>,
    lines: u32,
    costs: Costs,
    bands: String,
    armies: Vec<Army<'a>>,
    boxes: Option<Vec<Benefit>>,
}

#[derive(Serialize)]
struct Ap {
    total: u32,
    sources: String,
}

#[derive(Serialize)]
struct Army<'a> {
    name: Option<&'a str>,
    /// Unknown on a blank form.
    #[serde(flatten)]
    options: Option<ArmyOptions<'a>>,
}

#[derive(Serialize)]
struct ArmyOptions<'a> {
    at: String,
    #[serde(rename = "move")]
    moves: Vec<Priced>,
    claim: Vec<Priced>,
    jump: Vec<Priced>,
    targets: Vec<Target>,
    /// The targets that there is no room to describe.
    further: String,
    remarks: Vec<&'a str>,
}

/// The spaces that cost the same.
#[derive(Serialize)]
struct Priced {
    ap: u32,
    text: String,
}

#[derive(Serialize)]
struct Target {
    ap: u32,
    name: String,
    owner: Option<PlayerId>,
    garrison: String,
    band: Option<String>,
    raid: bool,
}

#[derive(Serialize)]
struct Benefit {
    count: usize,
    key: String,
    text: String,
    /// What must be written down when it is spent.
    asks: Vec<&'static str>,
}

pub fn sheets<'a>(view: &View<'a>, stellar: Stellar<'a>) -> Vec<Sheet> {
    let form = |player| form(view, stellar, player);
    orders::sheets(view, "orders-stellar", view.addressees(), form)
}

fn form<'a>(view: &View<'a>, stellar: Stellar<'a>, player: Option<PlayerId>) -> Form<'a> {
    let rules = stellar.settings;
    let known = player.filter(|_| view.is_dated());

    let armies = match player {
        Some(player) => view
            .campaign
            .army_ids(player)
            .map(|army| Army {
                name: Some(view.campaign.army(player, army)),
                options: view
                    .is_dated()
                    .then(|| options(view, stellar, player, army)),
            })
            .collect(),
        None => (0..view.rules.armies.min(2))
            .map(|_| Army {
                name: None,
                options: None,
            })
            .collect(),
    };
    let bands = [
        ("raid", rules.raid_points),
        ("assassinate", rules.assassination_points),
    ];
    let bands = bands
        .into_iter()
        .filter_map(|(kind, points)| Some(format!("{kind} {}", band(points?))));
    Form {
        player,
        ap: known.map(|player| Ap {
            total: stellar.budget(player).ap,
            sources: ap_sources(view, stellar, player),
        }),
        lines: known
            .map_or(rules.ap + 3, |player| most_ap(stellar, player))
            .min(MOST_LINES),
        costs: rules.costs,
        bands: bands.collect::<Vec<_>>().join(", "),
        armies,
        boxes: known.map(|player| benefits(view, stellar, player)),
    }
}

/// What the player has left, with any that a starting world could add.
pub fn most_ap(stellar: Stellar<'_>, player: PlayerId) -> u32 {
    let usable = stellar.usable(player).into_iter();
    let extra = usable.map(|rule| stellar.settings.starts[rule].ap);
    extra.fold(stellar.ap_left(player), u32::saturating_add)
}

fn ap_sources(view: &View<'_>, stellar: Stellar<'_>, player: PlayerId) -> String {
    let budget = stellar.budget(player);
    let worlds: Vec<SpaceId> = stellar
        .benefits_of(player)
        .filter(|&world| stellar.powers(world).ap > 0)
        .collect();
    let used = budget
        .ap
        .saturating_sub(stellar.settings.ap)
        .saturating_sub(worlds.iter().map(|&world| stellar.powers(world).ap).sum());
    let mut parts = vec![format!("{} each turn", stellar.settings.ap)];
    parts.extend(
        worlds
            .iter()
            .map(|&world| format!("{} for {}", stellar.powers(world).ap, view.label(world))),
    );
    parts.extend((used > 0).then(|| format!("{used} for a starting world")));
    parts.join(" + ")
        + &if budget.spent > 0 {
            format!(", of which {} spent", budget.spent)
        } else {
            String::new()
        }
}

/// Everything that the army can afford, each at its whole cost from where it stands.
fn options<'a>(
    view: &View<'a>,
    stellar: Stellar<'a>,
    player: PlayerId,
    army: ArmyId,
) -> ArmyOptions<'a> {
    let at = stellar.army_at(player, army);
    let choices = stellar.choices_within(player, army, stellar.ap_left(player).min(MOST_LINES));
    let all = |act: Act| choices.iter().filter(move |choice| choice.act == act);
    // By where the army does it, since a jump can lead to any other rift.
    let by_cost = |act: Act| -> Vec<Priced> {
        let mut places: Vec<(u32, SpaceId)> = all(act)
            .map(|choice| (choice.cost, choice.path.last().copied().unwrap_or(at)))
            .collect();
        places.dedup();
        let group = |places: &[(u32, SpaceId)]| Priced {
            ap: places[0].0,
            text: named(view, places.iter().map(|place| place.1)),
        };
        places
            .chunk_by(|one, other| one.0 == other.0)
            .map(group)
            .collect()
    };
    let targets = all(Act::Assault(AssaultKind::Invade));
    let target = |&Choice { space, cost, .. }: &Choice| Target {
        ap: cost,
        name: named(view, [space]),
        owner: stellar.owner(space),
        garrison: numeral(stellar.spaces[space].garrison),
        band: stellar.band(AssaultKind::Invade, space).map(band),
        raid: all(Act::Assault(AssaultKind::Raid)).any(|raid| raid.space == space),
    };
    let further: Vec<SpaceId> = targets
        .clone()
        .skip(MOST_TARGETS)
        .map(|choice| choice.space)
        .collect();
    let held = stellar.pool(player, army).flat_map(|unit| &unit.traits);
    let mut remarks: Vec<&str> = held
        .filter_map(|held| held.row(view.rules).on_the_map.as_deref())
        .collect();
    remarks.dedup();
    ArmyOptions {
        at: named(view, [at]),
        moves: by_cost(Act::Move),
        claim: by_cost(Act::Claim),
        jump: by_cost(Act::Jump),
        targets: targets.take(MOST_TARGETS).map(target).collect(),
        further: named(view, further),
        remarks,
    }
}

/// Spaces go by their names. One that has none, or a very long one, goes by its kind and hex.
fn named(view: &View<'_>, spaces: impl IntoIterator<Item = SpaceId>) -> String {
    let name = |space| match view.short_name(space) {
        Some(name) => name.to_owned(),
        None => {
            let kind = view.state.kind(space).name.to_lowercase();
            format!("the {kind} at {}", view.hex(space))
        }
    };
    let names: Vec<String> = spaces.into_iter().map(name).collect();
    names.join(", ")
}

/// A box for each save, guest, exploration and one-off that is left.
fn benefits(view: &View<'_>, stellar: Stellar<'_>, player: PlayerId) -> Vec<Benefit> {
    let rules = stellar.settings;
    let budget = stellar.budget(player);
    let entry = |count: usize, key: String, text: String| {
        (count > 0).then(|| Benefit {
            count: count.min(MOST_LINES as usize),
            key,
            text,
            asks: Vec::new(),
        })
    };
    let saves = UnitKind::ALL.map(|kind| {
        let count = budget.saves.iter().filter(|&&save| save == kind).count();
        entry(
            count,
            "Save".to_owned(),
            format!(
                "{}: keeps its traits on {}+",
                kind.key(),
                view.rules.save_on
            ),
        )
    });
    let others = [
        entry(
            budget.guests as usize,
            "Guest".to_owned(),
            "a unit from outside the pool".to_owned(),
        ),
        entry(
            budget.explorations as usize,
            "Explore".to_owned(),
            format!(
                "d6: trait on {}+, lost on {}",
                rules.explore_earns, rules.explore_kills
            ),
        )
        .map(|benefit| Benefit {
            asks: vec!["Unit", "Roll", "Rolls"],
            ..benefit
        }),
    ];
    let one_offs = stellar.usable(player).into_iter().map(|rule| {
        let start = &rules.starts[rule];
        let asks = [
            start.takes_unit().then_some("Unit"),
            (start.takes_facing() && view.rules.edition.terms().has_armour).then_some("Facing"),
            start.trait_roll.then_some("Rolls"),
        ];
        Some(Benefit {
            count: 1,
            key: format!("Use {}", view.wording.start(rule)),
            text: start.effect.clone(),
            asks: asks.into_iter().flatten().collect(),
        })
    });
    saves
        .into_iter()
        .chain(others)
        .chain(one_offs)
        .flatten()
        .collect()
}
