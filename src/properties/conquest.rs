//! Random conquest campaigns, played beside a second, plain statement of the rules.

use super::{Board, accepts, at, for_seeds, one_in, one_of, resolved, sound};
use crate::campaign::{Action, BattleResult, Campaign, Fight, PlayerId};
use crate::dice::Dice;
use crate::map::SpaceId;
use crate::rulesets::conquest::Attack;
use crate::rulesets::conquest::Conquest;
use crate::rulesets::conquest::ConquestStep;

const KINDS: [(&str, i64); 5] = [
    ("throne", 4),
    ("terra", 4),
    ("forge", 3),
    ("hive", 2),
    ("plain", 0),
];
const GOAL: i64 = 45;

/// Player n's home is world n.
struct Oracle {
    board: Board,
    kinds: Vec<(&'static str, i64)>,
    owners: Vec<Option<usize>>,
    scores: Vec<i64>,
    storm: Vec<usize>,
}

impl Oracle {
    fn can_take(&self, player: usize, world: usize) -> bool {
        let held = self.board.next_to[world]
            .iter()
            .filter(|&&next| self.owners[next] == Some(player))
            .count();
        !self.storm.contains(&world) && (self.kinds[world].0 != "terra" || held >= 4)
    }

    fn calm_neighbours(&self, world: usize) -> impl Iterator<Item = usize> {
        self.board.next_to[world]
            .iter()
            .copied()
            .filter(|next| !self.storm.contains(next))
    }

    fn claimable(&self, player: usize) -> Vec<usize> {
        let touches = |world| {
            self.calm_neighbours(world)
                .any(|next| self.owners[next] == Some(player))
        };
        (0..self.owners.len())
            .filter(|&w| self.owners[w].is_none() && self.can_take(player, w) && touches(w))
            .collect()
    }

    /// Searches back from the world, where the engine searches out from the player.
    fn has_path(&self, player: usize, world: usize, seen: &mut Vec<usize>) -> bool {
        seen.push(world);
        self.calm_neighbours(world)
            .any(|next| match self.owners[next] {
                Some(owner) => owner == player,
                None => !seen.contains(&next) && self.has_path(player, next, seen),
            })
    }

    fn capturable(&self, winner: usize, loser: usize) -> Vec<usize> {
        let theirs = (0..self.owners.len())
            .filter(|&world| world != loser && self.owners[world] == Some(loser));
        theirs
            .filter(|&world| {
                self.can_take(winner, world) && self.has_path(winner, world, &mut Vec::new())
            })
            .collect()
    }

    fn has_conquered(&self, player: usize) -> bool {
        self.owners[self.scores.len()..]
            .iter()
            .all(|&owner| owner == Some(player))
    }

    fn score(&mut self) {
        for (owner, kind) in self.owners.iter().zip(&self.kinds) {
            owner.iter().for_each(|&owner| self.scores[owner] += kind.1);
        }
    }
}

fn set_up(dice: &mut Dice) -> (Oracle, String) {
    let (board, players) = (Board::random(dice), 2 + dice.below(3));
    let kinds: Vec<_> = (0..board.hexes.len())
        .map(|id| {
            if id < players {
                KINDS[0]
            } else {
                one_of(&KINDS, dice)
            }
        })
        .collect();
    let mut text = board.text("conquest", &format!("victory_points = {GOAL}"), |id| {
        format!("kind = '{}'", kinds[id].0)
    });
    for player in 0..players {
        text += &format!(
            "[[player]]\nname = 'P{player}'\nhome = '{}'\nwar_master = 'Lord'\n",
            board.hexes[player]
        );
    }
    let owners = (0..kinds.len())
        .map(|id| (id < players).then_some(id))
        .collect();
    (
        Oracle {
            board,
            kinds,
            owners,
            scores: vec![0; players],
            storm: Vec::new(),
        },
        text,
    )
}

fn with_step(campaign: &Campaign, player: usize, keys: &str, dice: &mut Dice) -> Campaign {
    resolved(
        &format!(
            "{}[[turn.step]]\nplayer = 'P{player}'\n{keys}\n",
            campaign.source.text
        ),
        dice,
    )
}

/// Exactly the worlds in `legal` are accepted in the step that `action` makes.
#[track_caller]
fn only(
    legal: &[usize],
    campaign: &mut Campaign,
    player: usize,
    action: impl Fn(SpaceId) -> Action,
) {
    let accepted: Vec<usize> = campaign
        .first_map
        .ids()
        .filter(|&world| accepts(campaign, PlayerId::new(player), action(world)))
        .map(SpaceId::index)
        .collect();
    assert_eq!(accepted, legal, "P{player} in:\n{}", campaign.source.text);
}

fn indices(worlds: &[SpaceId]) -> Vec<usize> {
    worlds.iter().map(|world| world.index()).collect()
}

fn act(
    oracle: &mut Oracle,
    campaign: &mut Campaign,
    (player, foe): (usize, Option<usize>),
    dice: &mut Dice,
) {
    let legal = oracle.claimable(player);
    assert_eq!(
        indices(&Conquest::of(&sound(campaign).state).claimable(PlayerId::new(player))),
        legal
    );
    only(&legal, campaign, player, |world| {
        ConquestStep::Claim(at(world)).into()
    });
    if let Some(&world) = dice.pick(&legal) {
        oracle.owners[world] = Some(player);
        *campaign = with_step(
            campaign,
            player,
            &format!("do = 'claim'\nworld = '{}'", oracle.board.hexes[world]),
            dice,
        );
    }
    let Some(foe) = foe.filter(|_| !oracle.has_conquered(player)) else {
        return;
    };
    let legal = oracle.capturable(player, foe);
    assert_eq!(
        indices(
            &Conquest::of(&sound(campaign).state)
                .capturable(PlayerId::new(player), PlayerId::new(foe))
        ),
        legal
    );
    let fight = || Fight {
        result: Some(at(BattleResult::Won)),
        forfeit: false,
        units: Vec::new(),
    };
    only(&legal, campaign, player, |world| {
        ConquestStep::Attack(Attack {
            opponent: None,
            fight: fight(),
            resumed: false,
            capture: Some(at(Some(world))),
        })
        .into()
    });
    let result = one_of(&["won", "won", "won", "lost", "drawn", "unplayed"], dice);
    let mut keys = format!("do = 'attack'\nresult = '{result}'\n");
    if let Some(&world) = dice.pick(&legal).filter(|_| result == "won") {
        oracle.owners[world] = Some(player);
        keys += &format!("capture = '{}'\n", oracle.board.hexes[world]);
    }
    let leader = sound(campaign)
        .state
        .leader(PlayerId::new(player))
        .unwrap()
        .name()
        .to_owned();
    if result == "lost" {
        keys += &format!(
            "units = [{{ name = '{leader}', player = 'P{player}', fate = 'destroyed' }}]\n"
        );
    }
    *campaign = with_step(campaign, player, &keys, dice);
}

/// Plays one phase, and says whether the campaign should be over.
fn phase(oracle: &mut Oracle, text: &mut String, dice: &mut Dice) -> bool {
    let players = oracle.scores.len();
    let foe = |player| (!one_in(4, dice)).then(|| (player + 1 + dice.below(players - 1)) % players);
    let foes: Vec<Option<usize>> = (0..players).map(foe).collect();
    *text += "[[turn]]\nopen = true\n";
    for (player, foe) in foes.iter().enumerate() {
        let attack = |foe| {
            format!(
                "attack = 'P{foe}'\nwar_master = 'attack'\nattacking = 'Spearhead'\ndefending = 'Fortify'"
            )
        };
        *text += &format!(
            "[[turn.orders]]\nplayer = 'P{player}'\n{}\n",
            foe.map_or("pass = true".to_owned(), attack)
        );
    }
    let mut campaign = resolved(text, dice);
    let rolled = sound(&campaign).state;
    oracle.storm = indices(
        Conquest::of(&rolled)
            .phase
            .storm
            .as_deref()
            .unwrap_or_default(),
    );
    let has_conqueror = rolled
        .order
        .unwrap()
        .into_iter()
        .map(PlayerId::index)
        .any(|player| {
            act(oracle, &mut campaign, (player, foes[player]), dice);
            oracle.has_conquered(player)
        });
    if !has_conqueror {
        oracle.score();
    }
    let campaign = resolved(&campaign.source.text.replace("open = true\n", ""), dice);
    let state = sound(&campaign).state;
    assert_eq!(
        state
            .spaces
            .iter()
            .map(|space| space.owner.map(PlayerId::index))
            .collect::<Vec<_>>(),
        oracle.owners
    );
    assert_eq!(
        PlayerId::all(players)
            .map(|player| state.score(player))
            .collect::<Vec<_>>(),
        oracle.scores
    );
    assert_eq!(
        state.ending.is_some(),
        has_conqueror || oracle.scores.iter().any(|&score| score >= GOAL)
    );
    text.clone_from(&campaign.source.text);
    state.ending.is_some()
}

#[test]
fn every_legal_choice_is_listed_and_accepted_and_every_other_is_refused() {
    for_seeds(6, |dice| {
        let (mut oracle, mut text) = set_up(dice);
        while !phase(&mut oracle, &mut text, dice) {}
    });
}
