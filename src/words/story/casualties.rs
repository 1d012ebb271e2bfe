//! What one step did to the units in it, without the dice.

use indexmap::IndexMap;

use crate::army::aftermath::Happening;
use crate::campaign::PlayerId;
use crate::input::names;
use crate::play::{Event, EventKind, Subject};
use crate::words::Wording;

/// Units have names of either number, so only verbs that suit both are used of them.
#[derive(Default)]
struct Fortune<'e> {
    fell: bool,
    halved: bool,
    died: bool,
    saved: bool,
    injuries: Vec<&'e str>,
    earned: Vec<&'e str>,
    lost: Vec<&'e str>,
}

impl Fortune<'_> {
    fn only_fell(&self) -> bool {
        self.fell && !self.saved && self.injuries.is_empty() && self.earned.is_empty()
    }

    fn sentence(&self, name: &str) -> Option<String> {
        let listed = |verb: &str, rows: &[&str]| {
            (!rows.is_empty()).then(|| format!("{verb} {}", names::list(rows, "and")))
        };
        let parts = [
            self.fell.then(|| "fell".to_owned()),
            self.halved.then(|| "took heavy losses".to_owned()),
            self.saved.then(|| "kept every trait".to_owned()),
            listed("rolled", &self.injuries),
            listed("lost", &self.lost),
            listed("earned", &self.earned),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        (!parts.is_empty()).then(|| format!("{name} {}.", names::list(&parts, "and")))
    }
}

/// "Dee lost Lychguard and Warriors. Ahriman earned Fleet." The dead get lines of their own, and are left out.
pub fn detail(wording: Wording<'_>, step: &[Event]) -> Option<String> {
    let mut losses = IndexMap::<PlayerId, Vec<&str>>::new();
    let mut others = Vec::new();
    for ((player, name), fortune) in fortunes(wording, step) {
        if fortune.died {
            continue;
        }
        if fortune.only_fell() {
            losses.entry(player).or_default().push(name);
        } else {
            others.extend(fortune.sentence(name));
        }
    }
    let loss = |(player, units): (PlayerId, Vec<&str>)| {
        let units = names::list(&units, "and");
        format!("{} lost {units}.", wording.who(player))
    };
    let sentences: Vec<String> = losses.into_iter().map(loss).chain(others).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn fortunes<'e>(
    wording: Wording<'e>,
    step: &'e [Event],
) -> IndexMap<(PlayerId, &'e str), Fortune<'e>> {
    let rules = wording.rules;
    let mut fortunes = IndexMap::<_, Fortune<'_>>::new();
    for event in step {
        let (Some(player), EventKind::Unit { name, to }) = (event.player, &event.what) else {
            continue;
        };
        let fortune = fortunes.entry((player, name.as_str())).or_default();
        match to {
            Subject::Saved { kept, .. } => fortune.saved = *kept,
            Subject::Underwent(Happening::Destroyed) => fortune.fell = true,
            Subject::Underwent(Happening::Halved) => fortune.halved = true,
            Subject::Underwent(Happening::Died) => fortune.died = true,
            Subject::Underwent(Happening::Gained(held)) => {
                fortune.earned.push(&held.row(rules).name);
            }
            Subject::Underwent(Happening::Lost(held)) => fortune.lost.push(&held.row(rules).name),
            Subject::Underwent(Happening::Result { chart, roll, .. }) => {
                let row = rules.row(*chart, *roll);
                if rules.charts[*chart].injuries {
                    fortune.injuries.push(&row.name);
                } else if row.more.is_none() {
                    fortune.earned.push(&row.name);
                }
            }
            _ => {}
        }
    }
    fortunes
}
