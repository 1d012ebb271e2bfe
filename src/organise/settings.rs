//! The settings that a front end offers, each with its sentence.

use schemars::JsonSchema;
use serde::Serialize;

use crate::input::tree::Node;
use crate::journal::Journal;
use crate::rules::Shape;

/// One of the usual settings, as it will be from the coming turn on.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Setting {
    /// What [`Edit::Set`](super::Edit::Set) takes, as in "house.turns".
    pub key: String,
    pub label: String,
    /// What it does.
    pub sentence: String,
    /// Empty if it has none.
    pub value: String,
    pub is_default: bool,
    pub kind: SettingKind,
    /// The values that a choice or a switch takes.
    pub choices: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SettingKind {
    Choice,
    /// "true" or "false".
    Switch,
    Number,
    /// A number, or "false" for none.
    OptionalNumber,
    Text,
}

struct Offer {
    key: &'static str,
    only_in: Option<Shape>,
    kind: SettingKind,
    /// The first is the default, where the pack does not say.
    choices: &'static [&'static str],
    label: &'static str,
    sentence: &'static str,
}

const fn offer(
    key: &'static str,
    kind: SettingKind,
    label: &'static str,
    sentence: &'static str,
) -> Offer {
    let choices: &[&str] = if matches!(kind, SettingKind::Switch) {
        &["false", "true"]
    } else {
        &[]
    };
    Offer {
        key,
        only_in: None,
        kind,
        choices,
        label,
        sentence,
    }
}

impl Offer {
    const fn under(self, shape: Shape) -> Self {
        Self {
            only_in: Some(shape),
            ..self
        }
    }

    const fn among(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }
}

const OFFERS: &[Offer] = {
    use SettingKind::{Choice, Number, OptionalNumber, Switch, Text};
    use Shape::{Conquest, Stellar};
    &[
        offer(
            "name",
            Text,
            "Name",
            "The campaign's name, printed on every page.",
        ),
        offer("story", Text, "Story", "Your introduction, for the book."),
        offer(
            "house.edition",
            Choice,
            "Edition",
            "The edition of the game that charts and missions are printed \
             for. It changes no score.",
        )
        .among(&["original", "10th", "11th"]),
        offer(
            "house.games",
            Choice,
            "Games a night",
            "With one-each, players are paired, so that nobody has two games.",
        )
        .among(&["all", "one-each"])
        .under(Conquest),
        offer(
            "house.turns",
            OptionalNumber,
            "Nights",
            "The campaign ends after this many.",
        ),
        offer(
            "house.victory_points",
            OptionalNumber,
            "Points target",
            "The campaign ends when a player has this score.",
        ),
        offer(
            "house.defender_captures",
            Switch,
            "Defenders capture",
            "A defender who wins takes a world too.",
        )
        .under(Conquest),
        offer(
            "house.battle_points",
            OptionalNumber,
            "Size of a game",
            "The points of each game, printed on the forms.",
        )
        .under(Conquest),
        offer(
            "house.ap",
            Number,
            "Action points",
            "What a player has each turn, before benefits.",
        )
        .under(Stellar),
        offer(
            "house.pool_points",
            Number,
            "Size of a pool",
            "The most points in one army.",
        ),
        offer(
            "house.recovery",
            Choice,
            "Sitting out",
            "Whether a destroyed unit misses its army's next game, or the next turn.",
        )
        .among(&["next-game", "next-turn"]),
        offer(
            "house.fog_of_war",
            Switch,
            "Fog of war",
            "Units start each game as hidden blips.",
        ),
        offer(
            "house.dice",
            Choice,
            "Dice",
            "Whether a die that nobody rolled is rolled for you, or must come from the table.",
        )
        .among(&["resolver", "table"]),
        offer(
            "print.paper",
            Choice,
            "Paper",
            "The size of your printer's paper.",
        )
        .among(&["a4", "letter", "a3", "tabloid"]),
        offer(
            "print.ink",
            Choice,
            "Ink",
            "Low drops the fills and the art, and grey the colour.",
        )
        .among(&["full", "low", "grey"]),
    ]
};

impl Journal {
    /// The usual settings of this campaign's rule set. [`Journal::edit`] takes any other key of the rule pack too.
    pub fn settings(&self) -> Vec<Setting> {
        let campaign = self.campaign();
        let rules = campaign.rules_in(campaign.turns.len());
        let pack = rules.without_house().ok();
        let tree = Node::parse(&campaign.source).ok();
        let setting = |offer: &Offer| {
            let (now, default) = match offer.key.strip_prefix("house.") {
                Some(key) => (
                    rules.setting([key]),
                    pack.as_ref().and_then(|pack| pack.setting([key])),
                ),
                None => (
                    tree.as_ref().and_then(|tree| tree.at(offer.key.split('.'))),
                    None,
                ),
            };
            let usual = offer.choices.first().copied().unwrap_or_default();
            let default = default.map_or(usual.to_owned(), Node::text);
            let value = now.map_or(default.clone(), Node::text);
            Setting {
                key: offer.key.to_owned(),
                label: offer.label.to_owned(),
                sentence: offer.sentence.to_owned(),
                is_default: value == default || (default.is_empty() && value == "false"),
                value,
                kind: offer.kind,
                choices: offer
                    .choices
                    .iter()
                    .map(|&choice| choice.to_owned())
                    .collect(),
            }
        };
        let offers = OFFERS
            .iter()
            .filter(|offer| offer.only_in.is_none_or(|shape| shape == rules.shape));
        offers.map(setting).collect()
    }
}
