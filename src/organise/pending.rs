//! A change in the making: the text so far, when the change starts, and what to say about it.

use std::sync::Arc;

use crate::campaign::edit::{self, Address, Edit, Key};
use crate::campaign::file::Verb;
use crate::campaign::{Campaign, PlayerId};
use crate::input::names;
use crate::input::tree::Node;
use crate::journal::{Journal, would_break};
use crate::map::SpaceId;
use crate::play::{self, State, Until};
use crate::problem::{Problem, Problems, Remedy};
use crate::words::status;

pub type Done<T = ()> = Result<T, Problems>;

/// Where a change that affects play is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    SetUp,
    /// From the start of the turn of this number.
    Turn(usize),
}

#[derive(Clone)]
pub struct PendingChange {
    pub journal: Journal,
    /// Whether the past may be rewritten.
    pub from_start: bool,
    pub sentences: Vec<String>,
}

impl When {
    /// Where someone who joins in this turn is set up.
    pub fn of_turn(number: usize) -> Self {
        match number {
            1 => Self::SetUp,
            _ => Self::Turn(number),
        }
    }

    /// The number of the turn whose rules and map it sees, or 0.
    pub fn number(self) -> usize {
        match self {
            Self::SetUp => 0,
            Self::Turn(number) => number,
        }
    }
}

impl PendingChange {
    /// A copy, so that it can be read while the text changes.
    pub fn campaign(&self) -> Arc<Campaign> {
        self.journal.shared_campaign()
    }

    pub fn tree(&self) -> Done<Node> {
        Node::parse(&self.journal.campaign().source)
    }

    pub fn say(&mut self, sentence: impl Into<String>) {
        self.sentences.push(sentence.into());
    }

    pub fn take(&mut self, text: String) -> Done {
        self.journal = self
            .journal
            .reread(text)
            .map_err(|problems| would_break("this change", problems))?;
        Ok(())
    }

    pub fn apply(&mut self, edits: &[Edit]) -> Done {
        if edits.is_empty() {
            return Ok(());
        }
        self.take(edit::apply(self.journal.campaign(), edits)?)
    }

    pub fn coming_turn(&self) -> usize {
        self.journal.replay().state.coming_turn()
    }

    pub fn has_begun(&self) -> bool {
        self.coming_turn() > 1
    }

    pub fn when(&self) -> Done<When> {
        if self.from_start || !self.has_begun() {
            return Ok(When::SetUp);
        }
        self.refuse_after_the_end()?;
        let state = self.journal.replay().state;
        let coming = self.coming_turn();
        let planned = state
            .rules
            .turns
            .is_some_and(|turns| turns as usize <= state.turn);
        let is_called = state
            .campaign
            .turn(state.turn)
            .is_some_and(|turn| turn.last);
        if coming > state.turn && (planned || is_called) {
            let turn = state.rules.turn_label(state.turn);
            let message = format!("{turn} has begun and is the last, so this would change nothing");
            let night = state.rules.rule_set.offer(state.rules).night;
            let problem =
                Problem::error(message).hint(format!("give the campaign more {night}s first"));
            return Err(problem.remedy(Remedy::FromStart).into());
        }
        Ok(When::Turn(coming))
    }

    pub fn refuse_after_the_end(&self) -> Done {
        let state = self.journal.replay().state;
        if state.ending.is_none() || self.from_start {
            return Ok(());
        }
        let problem = Problem::error("the campaign is over, so this would change nothing");
        Err(problem.hint(status::headline(&state)).into())
    }

    /// "from phase 4 on", with a space before it. Empty before play.
    pub fn since(&self, when: When) -> String {
        match when {
            When::Turn(number) => format!(
                " from {} on",
                self.journal.campaign().rules.turn_label(number)
            ),
            When::SetUp if self.has_begun() => " from the start".to_owned(),
            When::SetUp => String::new(),
        }
    }

    /// The table that holds `house` and `map`. A turn that is not in the file yet is added.
    pub fn scope(&mut self, when: When) -> Done<Address> {
        let When::Turn(number) = when else {
            return Ok(Address::default());
        };
        if self.journal.campaign().turn(number).is_none() {
            self.take(edit::append_turn(
                self.journal.campaign(),
                edit::OPENED_EARLY,
            )?)?;
        }
        Ok(Address::turn(number - 1))
    }

    /// At the end of the open turn, or else in the next.
    pub fn add_step(
        &mut self,
        player: PlayerId,
        verb: Verb,
        keys: impl IntoIterator<Item = (Key, edit::Value)>,
    ) -> Done {
        self.refuse_after_the_end()?;
        let turn = self.scope(When::Turn(self.journal.replay().state.turn))?;
        let head = [
            (Key::Player, self.journal.campaign().player(player).into()),
            (Key::Do, verb.to_string().into()),
        ];
        let step = edit::table(head.into_iter().chain(keys));
        self.apply(&[Edit::Insert(turn, Key::Step, None, step)])
    }

    /// Players and sides share one set of names. `owner` may have it already.
    pub fn check_name_is_free(&self, name: &str, owner: Option<PlayerId>) -> Done {
        let campaign = self.journal.campaign();
        match campaign.find_player_or_side(name) {
            Ok(other) if Some(other) == owner => Ok(()),
            Ok(other) if campaign.is_side(other) => Err(taken("a side", name)),
            Ok(_) => Err(taken("a player", name)),
            Err(_) => Ok(()),
        }
    }

    /// The set-up and each turn, with its table.
    pub fn scopes(tree: &Node) -> impl Iterator<Item = (When, Address, &Node)> {
        let turns = tree
            .get("turn")
            .map_or(&[][..], Node::listed)
            .iter()
            .enumerate();
        let turns = turns.map(|(index, turn)| (When::Turn(index + 1), Address::turn(index), turn));
        [(When::SetUp, Address::default(), tree)]
            .into_iter()
            .chain(turns)
    }

    pub fn refuse_after_play(&self, deed: &str) -> Done {
        if !self.has_begun() {
            return Ok(());
        }
        let problem = Problem::error(format!("play has begun, so {deed}"));
        Err(problem
            .hint("a space can still be added, given another kind, linked or cut off")
            .into())
    }
}

/// How things stand when a change starts, as far as that is known yet.
pub fn state_at(campaign: &Campaign, when: When) -> State<'_> {
    play::replay(campaign, Until::Turn(when.number().max(1)), None).state
}

pub fn find_space(campaign: &Campaign, typed: &str) -> Result<SpaceId, Problem> {
    campaign.require_map()?;
    let atlas = &campaign.atlas;
    let labels = SpaceId::all(atlas.spaces().len()).map(|space| atlas.label(space));
    atlas
        .find(typed)
        .ok_or_else(|| names::unknown("space", typed, labels))
}

/// A name as the file will have it. The hints of `names::check` are about quotes in a file.
pub fn new_name(typed: &str) -> Result<&str, Problem> {
    names::check(typed.trim())
        .map_err(|problem| Problem::error(problem.message).hint("type another name"))?;
    Ok(typed.trim())
}

/// A few words that are printed among others, and so must not reach into them.
pub fn plain_text(typed: &str) -> Result<&str, Problem> {
    let text = typed.trim();
    if text.contains(|c: char| c.is_control() || names::turns_text(c)) {
        let problem = Problem::error("this text holds a line break or another control character");
        return Err(problem.hint("type it in, as pasting can bring one along"));
    }
    Ok(text)
}

pub fn taken(what: &str, name: &str) -> Problems {
    let problem = Problem::error(format!(
        "the name {name} is taken: there is {what} called that"
    ));
    problem
        .hint("choose another: case and spacing do not tell names apart")
        .into()
}
