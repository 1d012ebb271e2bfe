//! A league's own settings, and a change of side.

use super::settings::Reach;
use super::{Contest, Rulebook, Scoring, Settings};
use crate::campaign::edit::{Address, Edit, Key};
use crate::campaign::file::Verb;
use crate::campaign::{Campaign, PlayerId};
use crate::map::SpaceId;
use crate::organise::{Done, PendingChange, PlayerDetails, Setting};
use crate::play::State;
use crate::problem::Problem;
use crate::rules::Rules;
use crate::traits::Edits;
use crate::words::capitalised;

impl Edits for Rulebook {
    fn offered_settings(&self, rules: &Rules, turns: usize) -> Vec<Setting> {
        let settings = Settings::of(rules);
        let mut offered = points();
        for key in settings.extras.keys() {
            offered.extend(extra(key, settings.extra_name(key)));
        }
        offered.extend(map(settings.contest));
        for number in 1..=turns {
            offered.extend(round(rules, number));
        }
        offered
    }

    fn check_setting(
        &self,
        campaign: &Campaign,
        old: &Rules,
        new: &Rules,
        is_in_play: bool,
    ) -> Done {
        let [old, new] = [old, new].map(Settings::of);
        let has_levels = matches!(new.contest, Contest::Shift | Contest::Tally);
        let problem =
            if !campaign.has_map() && new.scoring == Scoring::Map && old.scoring != Scoring::Map {
                Problem::error("this league has no map to score").hint("keep the scoring at points")
            } else if is_in_play && old.contest == Contest::Take && has_levels {
                Problem::error(
                    "the worlds that were taken have no levels, so all of them would be lost",
                )
                .hint("start a new campaign for the new contest")
            } else {
                return Ok(());
            };
        Err(problem.into())
    }

    fn turn_rows(&self) -> Option<Key> {
        Some(Key::Rounds)
    }

    fn admits_to_open_turn(&self) -> bool {
        true
    }

    fn set_own_details(
        &self,
        pending: &mut PendingChange,
        player: PlayerId,
        details: &PlayerDetails,
    ) -> Done {
        let Some(typed) = &details.side else {
            return Ok(());
        };
        let journal = pending.journal.clone();
        let state = journal.replay().state;
        let campaign = state.campaign;
        let side = campaign.find_contender(typed)?;
        let [who, name] = [player, side].map(|id| campaign.player(id));
        if !pending.has_played(player) {
            pending.say(format!("{who} is on the side {name}."));
            let address = Address::player(player.index());
            return pending.apply(&[Edit::Set(address, Key::Side, name.into())]);
        }
        let old = state.contender_of(player);
        if old == side {
            pending.say(format!("{who} is on the side {name} already."));
            return Ok(());
        }
        pending.add_step(player, Verb::Defect, [(Key::Side, name.into())])?;
        pending.say(format!(
            "{who} goes over to {name}. What {who} has earned so far stays with {}.",
            campaign.player(old)
        ));
        // A round with a step in it would otherwise close.
        let round = Address::turn(state.turn - 1);
        pending.apply(&[Edit::Set(round, Key::Open, true.into())])
    }

    fn is_dead_end(&self, state: &State<'_>, _: &[SpaceId]) -> bool {
        let settings = Settings::of(state.rules);
        settings.contest == Contest::Take && settings.spoils.reach != Reach::Any
    }
}

fn points() -> Vec<Setting> {
    vec![
        Setting::number(
            "house.earn.win",
            "Points for a win",
            "Each winner earns this.",
        ),
        Setting::number(
            "house.earn.draw",
            "Points for a draw",
            "Each player in a draw earns this.",
        ),
        Setting::number(
            "house.earn.loss",
            "Points for a loss",
            "Each loser earns this, unless they forfeit.",
        ),
        Setting::number(
            "house.earn.upset",
            "Points for an upset",
            "Added for a winner who began the round with fewer points than each opponent.",
        ),
        Setting::optional_number(
            "house.games_counted",
            "Games that count",
            "How many of a player's games count in a round. With none set, they all do.",
        ),
    ]
}

fn extra(key: &str, name: &str) -> [Setting; 3] {
    let label = capitalised(name);
    [
        Setting::text(
            &format!("house.extras.{key}.name"),
            &format!("{label}: name"),
            "What one of these is called.",
        ),
        Setting::number(
            &format!("house.extras.{key}.points"),
            &format!("{label}: points"),
            "What it earns each time.",
        )
        .usually(Some(1)),
        Setting::optional_number(
            &format!("house.extras.{key}.most"),
            &format!("{label}: limit"),
            "How many times it earns for each player in a round. 0 turns it off.",
        ),
    ]
}

fn map(contest: Contest) -> Vec<Setting> {
    let particular = match contest {
        Contest::None => return Vec::new(),
        Contest::Shift => [levels(), shift()].concat(),
        Contest::Tally => [
            levels(),
            vec![placings("house.levels.placings", "Placings")],
        ]
        .concat(),
        Contest::Take => spoils(),
    };
    let underdog = vec![
        Setting::number(
            "house.underdog.points",
            "Underdog's points",
            "Added to an army for each world fewer than the opponent's.",
        ),
        Setting::optional_number(
            "house.underdog.most",
            "Underdog's limit",
            "The most points that are added.",
        ),
    ];
    [particular, underdog].concat()
}

fn levels() -> Vec<Setting> {
    vec![
        Setting::number(
            "house.levels.most",
            "Highest level",
            "No level on a world goes above this.",
        ),
        Setting::number(
            "house.levels.holds_at",
            "Level that holds",
            "The lowest level that holds a world.",
        ),
    ]
}

fn shift() -> Vec<Setting> {
    vec![
        Setting::number(
            "house.levels.win",
            "Levels for a win",
            "What the winner gains on the game's world.",
        ),
        Setting::number(
            "house.levels.loss",
            "Levels for a loss",
            "What the loser drops there.",
        ),
        Setting::optional_number(
            "house.levels.pool",
            "Levels on a world",
            "The most that one world's levels add up to.",
        ),
    ]
}

fn placings(key: &str, label: &str) -> Setting {
    let sentence = "The levels for first place on a world, second place and so on, as in 2, 1.";
    Setting::list(key, label, sentence)
}

fn spoils() -> Vec<Setting> {
    vec![
        Setting::number("house.spoils.win", "Spoils for a win", "Spoils buy worlds."),
        Setting::number(
            "house.spoils.draw",
            "Spoils for a draw",
            "Spoils buy worlds.",
        ),
        Setting::number(
            "house.spoils.loss",
            "Spoils for a loss",
            "Spoils buy worlds.",
        ),
        Setting::optional_number(
            "house.spoils.most",
            "Spoils in a round",
            "The most that a side or a player gets in a round.",
        ),
        Setting::number(
            "house.spoils.surcharge",
            "Surcharge",
            "Added to the price of a rival's world.",
        ),
        Setting::number(
            "house.spoils.per_win",
            "Captures for a win",
            "How many of a rival's worlds each win over that rival allows.",
        ),
        Setting::choice(
            "house.spoils.reach",
            "Reach",
            "Whether a claimed world must touch your own. With adjacent-first, a far rival's need not.",
            &["adjacent-first", "adjacent", "any"],
        ),
    ]
}

fn round(rules: &Rules, number: usize) -> Vec<Setting> {
    let settings = Settings::of(rules);
    let round = settings.round(number);
    let turn = capitalised(&rules.turn_label(number));
    let named = |make: fn(&str, &str, &str) -> Setting, key: &str, sentence: &str| {
        let label = format!("{turn}: {key}");
        make(&format!("house.rounds.{number}.{key}"), &label, sentence)
    };
    let mut offered = vec![
        named(Setting::text, "name", "Printed at the top of its sheet."),
        named(Setting::text, "story", "What is happening in it."),
        named(Setting::text, "rule", "A rule for its games."),
        named(Setting::number, "size", "The size of its games, in points.").usually(round.size),
        named(
            Setting::number,
            "stakes",
            "What its points are multiplied by.",
        )
        .usually(Some(round.stakes)),
    ];
    if settings.contest == Contest::Tally {
        let usual: Vec<String> = round.placings.iter().map(u32::to_string).collect();
        let key = format!("house.rounds.{number}.placings");
        offered.push(placings(&key, &format!("{turn}: placings")).usually(Some(usual.join(", "))));
    }
    offered
}
