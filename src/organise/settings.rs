//! The settings that a front end offers, each with its sentence.

use schemars::JsonSchema;
use serde::Serialize;

use crate::input::tree::Node;
use crate::journal::Journal;
use crate::words::capitalised;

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
    /// Its text is a list, with commas between the items.
    #[serde(skip)]
    pub(crate) is_list: bool,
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

impl Setting {
    fn new(kind: SettingKind, key: &str, label: &str, sentence: &str) -> Self {
        Self {
            key: key.to_owned(),
            label: label.to_owned(),
            sentence: sentence.to_owned(),
            value: String::new(),
            is_default: true,
            kind,
            choices: Vec::new(),
            is_list: false,
        }
    }

    pub(crate) fn text(key: &str, label: &str, sentence: &str) -> Self {
        Self::new(SettingKind::Text, key, label, sentence)
    }

    pub(crate) fn list(key: &str, label: &str, sentence: &str) -> Self {
        Self {
            is_list: true,
            ..Self::text(key, label, sentence)
        }
    }

    pub(crate) fn number(key: &str, label: &str, sentence: &str) -> Self {
        Self::new(SettingKind::Number, key, label, sentence)
    }

    pub(crate) fn optional_number(key: &str, label: &str, sentence: &str) -> Self {
        Self::new(SettingKind::OptionalNumber, key, label, sentence)
    }

    pub(crate) fn switch(key: &str, label: &str, sentence: &str) -> Self {
        Self {
            kind: SettingKind::Switch,
            ..Self::choice(key, label, sentence, &["false", "true"])
        }
    }

    /// The first choice is the default, where the pack does not say.
    pub(crate) fn choice(key: &str, label: &str, sentence: &str, choices: &[&str]) -> Self {
        Self {
            choices: choices.iter().map(|&choice| choice.to_owned()).collect(),
            ..Self::new(SettingKind::Choice, key, label, sentence).usually(choices.first())
        }
    }

    /// Its value where neither the file nor the pack gives one.
    pub(crate) fn usually(self, value: Option<impl ToString>) -> Self {
        let value = value.map(|value| value.to_string()).unwrap_or_default();
        Self { value, ..self }
    }

    pub(crate) fn is_words(&self) -> bool {
        self.kind == SettingKind::Text && !self.is_list
    }
}

/// `night` is what its length is counted in.
fn of_the_campaign(night: &str) -> Vec<Setting> {
    vec![
        Setting::text(
            "name",
            "Name",
            "The campaign's name, printed on every page.",
        ),
        Setting::text("story", "Story", "Your introduction, for the book."),
        Setting::choice(
            "house.edition",
            "Edition",
            "The edition of the game that charts and missions are printed for. It changes no score.",
            &["original", "10th", "11th"],
        ),
        Setting::optional_number(
            "house.turns",
            &format!("{}s", capitalised(night)),
            "The campaign ends after this many.",
        ),
        Setting::optional_number(
            "house.victory_points",
            "Points target",
            "The campaign ends when a player has this score.",
        ),
    ]
}

fn of_the_table() -> Vec<Setting> {
    vec![
        Setting::number(
            "house.pool_points",
            "Size of a pool",
            "The most points in one army.",
        ),
        Setting::choice(
            "house.recovery",
            "Sitting out",
            "Whether a destroyed unit misses its army's next game, or the next turn.",
            &["next-game", "next-turn"],
        ),
        Setting::switch(
            "house.fog_of_war",
            "Fog of war",
            "Units start each game as hidden blips.",
        ),
        Setting::choice(
            "house.dice",
            "Dice",
            "Whether a die that nobody rolled is rolled for you, or must come from the table.",
            &["resolver", "table"],
        ),
        Setting::choice(
            "print.paper",
            "Paper",
            "The size of your printer's paper.",
            &["a4", "letter", "a3", "tabloid"],
        ),
        Setting::choice(
            "print.ink",
            "Ink",
            "Low drops the fills and the art, and grey the colour.",
            &["full", "low", "grey"],
        ),
    ]
}

impl Journal {
    /// The usual settings of this campaign's rule set. [`Journal::edit`] takes any other key of the rule pack too.
    pub fn settings(&self) -> Vec<Setting> {
        let campaign = self.campaign();
        let rules = campaign.rules_in(campaign.turns.len());
        let pack = rules.without_house().ok();
        let tree = Node::parse(&campaign.source).ok();
        let with_value = |setting: Setting| {
            let (now, default) = match setting.key.strip_prefix("house.") {
                Some(key) => (
                    rules.setting(key.split('.')),
                    pack.as_ref().and_then(|pack| pack.setting(key.split('.'))),
                ),
                None => (
                    tree.as_ref()
                        .and_then(|tree| tree.at(setting.key.split('.'))),
                    None,
                ),
            };
            let default = default.map_or(setting.value.clone(), Node::text);
            let value = now.map_or(default.clone(), Node::text);
            Setting {
                is_default: value == default || (default.is_empty() && value == "false"),
                value,
                ..setting
            }
        };
        let turns = rules
            .turns
            .map_or(campaign.turns.len() + 1, |turns| turns as usize);
        let particular = rules.rule_set.offered_settings(rules, turns);
        let night = rules.rule_set.offer(rules).night;
        let all = [of_the_campaign(night), particular, of_the_table()].concat();
        all.into_iter().map(with_value).collect()
    }
}
