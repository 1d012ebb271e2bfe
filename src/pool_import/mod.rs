//! Putting a list's units into a player's pool: in the set-up, or as steps once there is a past to keep.

mod army;
mod comparison;
mod namesakes;
mod naming;
mod steps;

use comparison::Comparison;
use toml_edit::InlineTable;

use crate::army::{ArmyId, Unit};
use crate::campaign::edit::{self, Address, Edit};
use crate::campaign::{Campaign, PlayerId, Turn};
use crate::import::{ArmyList, Listed};
use crate::input::names;
use crate::input::numbers::{counted, grouped};
use crate::play::{Presence, State, Unready};
use crate::problem::{Problem, Problems};

const STILL_OPEN: &str =
    "# Opened by an import. The next night goes in this turn too, so add no new turn for it.\n";

/// What becomes of the units that the army has already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode<'a> {
    /// It must have none.
    Fill,
    Add,
    Replace,
    /// The list takes the place of this unit, which is dead or sitting out.
    For(&'a str),
}

pub struct Request<'a> {
    pub list: &'a ArmyList,
    /// What to call the list in a step's reason.
    pub list_name: &'a str,
    pub player: PlayerId,
    pub army: Option<&'a str>,
    pub mode: Mode<'a>,
}

pub struct Imported {
    /// The campaign's new text, or `None` if the pool matches the list already.
    pub text: Option<String>,
    pub army: String,
    /// The number of the turn that takes the steps, or `None` for the set-up.
    pub turn: Option<usize>,
    pub units: usize,
    pub points: i64,
    pub limit: i64,
    pub remarks: Vec<Remark>,
}

/// Something done on the way that the user should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    NewArmy,
    TookOver {
        old: String,
    },
    Renumbered {
        from: String,
        to: String,
    },
    Recognised {
        listed: String,
        veteran: String,
    },
    WarMaster {
        name: String,
    },
    /// The present War Master is written under the name that his line had at the set-up.
    Founder {
        present: String,
        founder: String,
    },
    WarMasterUnlisted {
        name: String,
    },
    Kept(Vec<String>),
    Updated(Vec<String>),
    StillDead(Vec<String>),
    Removed(Vec<String>),
    /// Those of the removed who had traits.
    TraitsLost(Vec<String>),
    Replaced {
        name: String,
        out: u32,
    },
}

/// Reads a text as the campaign, and fails on whatever would stop a command.
pub type Rehearse<'a> = &'a dyn Fn(&str) -> Result<Campaign, Problems>;

/// One pool as it stands now. A new army's is empty.
#[derive(Clone, Copy)]
struct Pool<'s> {
    state: &'s State<'s>,
    player: PlayerId,
    army: ArmyId,
    name: &'s str,
}

pub fn import(
    state: &State<'_>,
    request: &Request<'_>,
    rehearse: Rehearse<'_>,
) -> Result<Imported, Problems> {
    let (player, mode) = (request.player, request.mode);
    let replaced = if let Mode::For(typed) = mode {
        Some(replaceable(state, player, typed)?)
    } else {
        None
    };
    let chosen = army::choose(state, request, replaced, rehearse)?;
    let pool = Pool {
        state,
        player,
        army: chosen.id,
        name: &chosen.name,
    };
    let in_setup = pool.goes_in_setup(mode);
    pool.check_open_to(mode, in_setup)?;

    let stays =
        |unit: &Unit| mode != Mode::Replace && replaced.is_none_or(|old| old.name() != unit.name());
    let staying: Vec<&Unit> = pool.units().filter(|unit| stays(unit)).collect();
    let mut remarks = Vec::from_iter(chosen.remark.clone());
    let recruits = naming::fit(pool, request, &staying, in_setup, &mut remarks)?;
    let (points, limit) = pool.check_limit(&staying, &recruits)?;

    let units = staying.len() + recruits.len();
    let call = Comparison::take(
        pool.units().filter(|_| mode == Mode::Replace),
        recruits,
        in_setup,
    );
    remarks.extend(call.remarks());
    remarks.extend(replaced.map(|old| Remark::Replaced {
        name: old.name().to_owned(),
        out: old.out,
    }));

    let declared =
        (!chosen.edits.is_empty()).then(|| rehearse(&edit::apply(state.campaign, &chosen.edits)?));
    let declared = declared.transpose()?;
    let campaign = declared.as_ref().unwrap_or(state.campaign);
    let (text, turn) = match replaced {
        Some(old) => append(
            campaign,
            vec![steps::replacement(pool, old, &call.added)],
            rehearse,
        )?,
        None if in_setup => (
            edit::apply(campaign, &pool.setup_edits(campaign, &call))?,
            None,
        ),
        None => append(
            campaign,
            steps::adjustments(pool, &call, request.list_name),
            rehearse,
        )?,
    };
    let text = Some(text).filter(|text| *text != state.campaign.source.text);
    text.as_deref().map(rehearse).transpose()?;
    Ok(Imported {
        text,
        army: chosen.name.clone(),
        turn,
        units,
        points,
        limit,
        remarks,
    })
}

fn replaceable<'s>(
    state: &'s State<'_>,
    player: PlayerId,
    typed: &str,
) -> Result<&'s Unit, Problem> {
    let who = state.campaign.player(player);
    let unit = names::pick(
        &format!("unit of {who}"),
        typed,
        state.units(player).map(Unit::name),
    )?;
    let unit = &*state.players[player].units[unit];
    let name = unit.name();
    match state.can_replace(unit) {
        Ok(()) => Ok(unit),
        Err(Unready::IsWarMaster) => Err(Problem::error(format!(
            "{name} is the War Master, whom a list cannot replace"
        ))
        .hint(
            "a successor follows him when he dies; a replace step with war_master names another",
        )),
        Err(_) => {
            let others = state.units_that(player, |unit| state.can_replace(unit));
            let problem = Problem::error(format!(
                "{name} cannot be replaced: it is neither dead nor sitting out"
            ));
            let problem = problem.hint(match others.as_slice() {
                [] => format!("{who} has no unit that is"),
                others => format!("{who} could replace {}", names::some_of(others, "or")),
            });
            Err(problem.hint("to change the pool all the same, use --add or --replace"))
        }
    }
}

/// The text with `steps` in the last turn, or in a new one if that is settled; and that turn's number.
fn append(
    campaign: &Campaign,
    steps: Vec<InlineTable>,
    rehearse: Rehearse<'_>,
) -> Result<(String, Option<usize>), Problems> {
    if steps.is_empty() {
        return Ok((campaign.source.text.clone(), None));
    }
    let needs_turn = campaign
        .turns
        .last()
        .is_none_or(|turn| turn.result.is_some());
    let extended = needs_turn
        .then(|| rehearse(&edit::append_turn(campaign, STILL_OPEN)?))
        .transpose()?;
    let campaign = extended.as_ref().unwrap_or(campaign);
    let number = campaign.turns.len();
    let last = Address::turn(number.saturating_sub(1));
    let edits: Vec<Edit> = steps
        .into_iter()
        .map(|step| Edit::Insert(last.clone(), "step", None, step))
        .collect();
    Ok((edit::apply(campaign, &edits)?, Some(number)))
}

impl<'s> Pool<'s> {
    fn units(self) -> impl Iterator<Item = &'s Unit> + Clone {
        self.state.pool(self.player, self.army)
    }

    fn who(self) -> &'s str {
        self.state.campaign.player(self.player)
    }

    fn goes_in_setup(self, mode: Mode<'_>) -> bool {
        let campaign = self.state.campaign;
        let at_first = campaign.players[self.player]
            .units
            .iter()
            .filter(|unit| unit.army == Some(self.army));
        let is_played =
            |turn: &Turn| turn.has_play() || !turn.steps.is_empty() || turn.result.is_some();
        let has_begun = campaign.turns.iter().any(is_played);
        let is_awaited = self.state.players[self.player].presence == Presence::Awaited;
        let is_untouched = at_first.clone().map(|unit| &**unit).eq(self.units());
        !matches!(mode, Mode::For(_))
            && is_untouched
            && (!has_begun || is_awaited || at_first.count() == 0)
    }

    fn check_open_to(self, mode: Mode<'_>, in_setup: bool) -> Result<(), Problem> {
        let (who, army, count) = (self.who(), self.name, self.units().count());
        if !in_setup && self.state.ending.is_some() {
            return Err(Problem::error(format!(
                "the campaign is over, so {who}'s {army} cannot change"
            ))
            .hint("to play on, first take back what ended it, such as last = true"));
        }
        if mode == Mode::Fill && count > 0 {
            return Err(Problem::error(format!(
                "{who}'s {army} already has {}",
                counted(count, "unit")
            ))
            .hint("--replace makes the pool match this list")
            .hint("--add puts this list's units beside those that it has"));
        }
        Ok(())
    }

    /// The new total and the limit. A pool that is over its limit already may still shrink.
    fn check_limit(self, staying: &[&Unit], recruits: &[Listed]) -> Result<(i64, i64), Problem> {
        let kept: i64 = staying
            .iter()
            .map(|unit| i64::from(unit.profile.points))
            .sum();
        let listed: i64 = recruits
            .iter()
            .map(|unit| i64::from(unit.profile.points))
            .sum();
        let (total, limit) = (kept + listed, self.state.pool_limit(self.player, self.army));
        if total <= limit.max(self.state.pool_total(self.player, self.army)) {
            return Ok((total, limit));
        }
        let sum = if kept == 0 {
            String::new()
        } else {
            format!("{} + {} = ", grouped(kept), grouped(listed))
        };
        let (who, army) = (self.who(), self.name);
        let message = format!(
            "{who}'s {army} would total {sum}{} points, and its limit is {}",
            grouped(total),
            grouped(limit)
        );
        Err(Problem::error(message)
            .hint(format!(
                "take {} out of the list",
                counted(total - limit, "point")
            ))
            .hint(format!(
                "or raise the limit for everyone: under [house], write pool_points = {total}"
            )))
    }

    /// `campaign` has the army, though perhaps only as a default one that is not in the file.
    fn setup_edits(self, campaign: &Campaign, call: &Comparison<'_>) -> Vec<Edit> {
        let army = Address::player(self.player).then("army", self.army);
        let mut edits = army::spell_out_defaults(campaign, self.player);
        for veteran in &call.veterans {
            let row = army.then("units", veteran.position);
            edits.extend(
                veteran
                    .changes
                    .iter()
                    .map(|(key, value)| Edit::Set(row.clone(), key, value.clone())),
            );
        }
        edits.extend(
            call.added
                .iter()
                .map(|new| Edit::Insert(army.clone(), "units", None, edit::unit(&new.profile))),
        );
        edits.extend(
            call.removed
                .iter()
                .rev()
                .map(|&(position, _)| Edit::Delete(army.clone(), "units", position)),
        );
        edits
    }
}
