//! The campaign as it would be with the answers so far.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::campaign::edit::{self, Address, Edit};
use crate::campaign::{Campaign, Step, Turn};
use crate::cli::loaded::Loaded;
use crate::play::{self, Battle, Event, EventKind, Outcome, State, Until};
use crate::problem::{Problem, Problems, Source};
use crate::words::{Wording, blank_turn};

/// Cheap to clone, so that a question can look at one draft while its answer makes the next.
#[derive(Clone)]
pub struct Draft {
    pub campaign: Rc<Campaign>,
    /// The number of the turn being entered.
    pub number: usize,
    folder: PathBuf,
    /// As the last answer left it. Opening the turn is not worth a write until something is entered in it.
    pub entered: Rc<Campaign>,
}

impl Draft {
    pub fn of(loaded: &Loaded, state: &State<'_>) -> Result<Self, Problems> {
        let (source, folder) = (&loaded.file.source, loaded.file.folder());
        let entered = read(&source.name, &source.text, folder)?;
        // The examples that `next` wrote are of no more use, unless the organiser has touched them.
        let examples = blank_turn::body(state)?;
        let bare = [examples.replace('\n', "\r\n"), examples]
            .iter()
            .find_map(|body| source.text.strip_suffix(body));
        let campaign = bare.map_or_else(
            || Ok(Rc::clone(&entered)),
            |text| read(&source.name, text, folder),
        )?;
        Ok(Self {
            campaign,
            number: state.turn,
            folder: folder.to_owned(),
            entered,
        })
    }

    pub fn edited(&self, edits: &[Edit]) -> Result<Self, Problems> {
        let campaign = read(
            &self.campaign.source.name,
            &edit::apply(&self.campaign, edits)?,
            &self.folder,
        )?;
        Ok(Self {
            entered: Rc::clone(&campaign),
            campaign,
            ..self.clone()
        })
    }

    /// With the turn in the file and kept open, so that a list of dice may be half typed.
    pub fn opened(&self) -> Result<Self, Problems> {
        let mut draft = self.clone();
        if self.campaign.turns.len() < self.number {
            draft.campaign = read(
                &self.campaign.source.name,
                &edit::append_turn(&self.campaign, "")?,
                &self.folder,
            )?;
        }
        let draft = draft.edited(&[Edit::Set(self.address(None), "open", true.into())])?;
        Ok(Self {
            entered: Rc::clone(&self.entered),
            ..draft
        })
    }

    /// Of a step, or else of the turn.
    pub fn address(&self, step: Option<usize>) -> Address {
        let turn = Address::turn(self.number - 1);
        step.map_or(turn.clone(), |step| turn.then("step", step))
    }

    pub fn turn(&self) -> Option<&Turn> {
        self.campaign.turns.get(self.number - 1)
    }

    pub fn has_play(&self) -> bool {
        self.turn().is_some_and(|turn| turn.has_play())
    }

    pub fn steps(&self) -> &[Step] {
        self.turn().map_or(&[], |turn| &turn.steps)
    }

    pub fn wording(&self) -> Wording<'_> {
        Wording::new(&self.campaign, self.number)
    }

    pub fn outcome(&self) -> Outcome<'_> {
        play::replay(&self.campaign, Until::End, None)
    }

    pub fn state(&self) -> State<'_> {
        self.outcome().state
    }

    /// How things stand just before the step at this position.
    pub fn before(&self, step: usize) -> State<'_> {
        play::replay(&self.campaign, Until::Step(step), None).state
    }

    pub fn events(&self) -> Vec<Event> {
        self.outcome()
            .events
            .into_iter()
            .filter(|event| event.turn == self.number)
            .collect()
    }

    /// The turn's battles, each with the position of its step.
    pub fn battles(&self) -> Vec<(usize, Battle)> {
        let battle = |event: Event| match event.what {
            EventKind::Fought(battle) => Some((event.step?, *battle)),
            _ => None,
        };
        self.events().into_iter().filter_map(battle).collect()
    }

    pub fn battle(&self, step: usize) -> Battle {
        self.battles()
            .into_iter()
            .find(|&(own, _)| own == step)
            .map(|(_, battle)| battle)
            .unwrap_or_default()
    }
}

fn read(name: &str, text: &str, folder: &Path) -> Result<Rc<Campaign>, Problems> {
    let (campaign, mut problems) = Campaign::read(&Source::new(name, text), folder)?;
    problems.retain(Problem::is_error);
    if problems.is_empty() {
        Ok(Rc::new(campaign))
    } else {
        Err(Problems(problems))
    }
}
