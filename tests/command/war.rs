//! Small campaigns to build tests on. Keys are TOML, with "; " for a line break.

use serde_json::Value;

use crate::support::{Desk, FILE, compare};

/// Terra touches Anvil, Vesper, Sable, Rook, Kiln and Kestrel.
const CONQUEST: &str = "format = 1
name = 'Case'
rules = 'conquest'
[map]
spaces = [
  { name = 'Orison', at = 'C1' },
  { name = 'Gaunt', at = 'E4' },
  { name = 'Calyx', at = 'A4' },
  { name = 'Terra', at = 'C3', kind = 'terra' },
  { name = 'Umber', at = 'D1', kind = 'hive' },
  { name = 'Xanthe', at = 'D4', kind = 'hive' },
  { name = 'Fenwick', at = 'A3', kind = 'hive' },
  { name = 'Anvil', at = 'C2', kind = 'forge' },
  { name = 'Sable', at = 'D3', kind = 'forge' },
  { name = 'Kiln', at = 'B3', kind = 'forge' },
  { name = 'Ixion', at = 'B1' },
  { name = 'Tarn', at = 'E2' },
  { name = 'Flint', at = 'E3' },
  { name = 'Vesper', at = 'D2' },
  { name = 'Rook', at = 'C4' },
  { name = 'Nadir', at = 'C5' },
  { name = 'Harrow', at = 'B4' },
  { name = 'Brume', at = 'A2' },
  { name = 'Kestrel', at = 'B2' },
]
[[player]]
name = 'Ann'
home = 'Orison'
[[player]]
name = 'Bo'
home = 'Gaunt'
[[player]]
name = 'Cy'
home = 'Calyx'
";

/// Two routes lead from Aster to Ferrum: along row 1, and along row 3.
const STELLAR: &str = "format = 1
name = 'Case'
rules = 'stellar'
[map]
spaces = [
  { name = 'Aster', at = 'A1' },
  { name = 'Brine', at = 'B1', kind = 'moon', owner = 'Bo' },
  { name = 'Corvid', at = 'C1' },
  { name = 'Drift', at = 'D1', kind = 'void' },
  { name = 'Bastion', at = 'E1', kind = 'station' },
  { name = 'Ferrum', at = 'F1' },
  { name = 'Warren', at = 'A3', kind = 'hive' },
  { name = 'Anvil', at = 'B3', kind = 'forge' },
  { name = 'Kirosan', at = 'C3', kind = 'core' },
  { name = 'Tilth', at = 'D3', kind = 'agri' },
  { name = 'Fang', at = 'E3', kind = 'death' },
  { name = 'Derelict', at = 'F3', kind = 'hulk' },
  { name = 'Maw', at = 'A5', kind = 'rift' },
  { name = 'Gyre', at = 'C5', kind = 'rift' },
  { name = 'Tear', at = 'F5', kind = 'rift' },
]
lanes = [
  ['A1', 'B1'], ['B1', 'C1'], ['C1', 'D1'], ['D1', 'E1'], ['E1', 'F1'], ['A1', 'A3'], ['A3', 'B3'], ['B3', 'C3'],
  ['C3', 'D3'], ['D3', 'E3'], ['E3', 'F3'], ['F1', 'F3'], ['A3', 'A5'], ['C3', 'C5'], ['F3', 'F5'],
]
[[player]]
name = 'Ann'
home = 'Aster'
[[player.army]]
name = 'Lance'
units = [
  { name = 'Captain', kind = 'character', points = 150 },
  { name = 'Squad', kind = 'infantry', points = 200 },
  { name = 'Tank', kind = 'vehicle', points = 150, tags = ['tank'] },
  { name = 'Beast', kind = 'monster', points = 200 },
]
[[player.army]]
name = 'Shield'
units = [
  { name = 'Scouts', kind = 'infantry', points = 100 },
]
[[player]]
name = 'Bo'
home = 'Ferrum'
[[player.army]]
name = 'Horde'
units = [
  { name = 'Boss', kind = 'character', points = 100 },
  { name = 'Mob', kind = 'infantry', points = 180 },
]
[[player.army]]
name = 'Reserve'
units = [
  { name = 'Runts', kind = 'infantry', points = 40 },
]
";

#[derive(Clone)]
pub struct War(pub String);

pub fn conquest() -> War {
    War(CONQUEST.to_owned())
}

pub fn stellar() -> War {
    War(STELLAR.to_owned())
}

fn lines(keys: &str) -> String {
    keys.split("; ")
        .filter(|key| !key.is_empty())
        .map(|key| format!("{key}\n"))
        .collect()
}

impl War {
    /// Replaces the first `old`.
    #[track_caller]
    pub fn swap(&self, old: &str, new: &str) -> Self {
        assert!(self.0.contains(old), "there is no {old} in:\n{}", self.0);
        Self(self.0.replacen(old, new, 1))
    }

    /// Adds keys to the space, player, army or unit of that name.
    #[track_caller]
    pub fn with(&self, name: &str, keys: &str) -> Self {
        let (inline, line) = (
            format!("{{ name = '{name}',"),
            format!("\nname = '{name}'\n"),
        );
        if self.0.contains(&inline) {
            self.swap(&inline, &format!("{inline} {},", keys.replace("; ", ", ")))
        } else {
            self.swap(&line, &format!("{line}{}", lines(keys)))
        }
    }

    #[track_caller]
    pub fn owned(&self, owner: &str, worlds: &str) -> Self {
        worlds.split(' ').fold(self.clone(), |war, world| {
            war.with(world, &format!("owner = '{owner}'"))
        })
    }

    /// Adds a unit to the army of the unit called `beside`.
    #[track_caller]
    pub fn unit(&self, beside: &str, name: &str, keys: &str) -> Self {
        let beside = format!("{{ name = '{beside}',");
        self.swap(
            &beside,
            &format!(
                "{{ name = '{name}', {} }},\n  {beside}",
                keys.replace("; ", ", ")
            ),
        )
    }

    pub fn house(&self, keys: &str) -> Self {
        self.swap("[map]", &format!("[house]\n{}[map]", lines(keys)))
    }

    /// Adds lines at the end.
    pub fn and(&self, keys: &str) -> Self {
        Self(format!("{}{}", self.0, lines(keys)))
    }

    pub fn turn(&self, keys: &str) -> Self {
        self.and("[[turn]]").and(keys)
    }

    /// Only the orders of a phase. "Ann>Bo Bo Cy" is an attack led by Ann's War Master, and two passes.
    pub fn orders(&self, orders: &str) -> Self {
        let form = |orders: &str| match orders.split_once('>') {
            None => format!("  {{ player = '{orders}', pass = true }},\n"),
            Some((player, foe)) => format!(
                "  {{ player = '{player}', attack = '{foe}', war_master = 'attack', attacking = 'Spearhead', defending = 'Fortify' }},\n"
            ),
        };
        self.turn(&format!(
            "orders = [\n{}]",
            orders.split(' ').map(form).collect::<String>()
        ))
    }

    /// A phase played in the order of `orders`, with the storm out of the way.
    pub fn phase(&self, orders: &str) -> Self {
        let order: Vec<_> = orders
            .split(' ')
            .filter_map(|orders| orders.split('>').next())
            .collect();
        self.orders(orders).and(&format!(
            "order = {order:?}; storm = ['Nadir', 'Harrow', 'Calyx']"
        ))
    }

    /// `who` is the player, the deed, and then the army if there is one: "Ann move Lance".
    pub fn step(&self, who: &str, keys: &str) -> Self {
        let named = ["player", "do", "army"].iter().zip(who.split(' '));
        named
            .fold(self.and("[[turn.step]]"), |war, (key, word)| {
                war.and(&format!("{key} = '{word}'"))
            })
            .and(keys)
    }

    /// A stellar turn in which Ann's Lance loses to Bo's Horde, with these entries.
    pub fn battle(&self, units: &str) -> Self {
        let keys = format!("world = 'Brine'; points = 1000; result = 'lost'; units = [{units}]");
        self.turn("").step("Ann invade Lance", &keys)
    }

    pub fn desk(&self) -> Desk {
        Desk::with(&self.0)
    }

    /// Resolves it, and checks `status --json` against `wanted`. Returns the resolved campaign.
    #[track_caller]
    pub fn gives(&self, wanted: &str) -> Self {
        let desk = self.desk();
        desk.ok(&["resolve", FILE, "--seed", "1"]);
        shows(&desk, wanted);
        Self(desk.read(FILE))
    }

    /// There is exactly one error, and it has these words.
    #[track_caller]
    pub fn refused(&self, words: &str) {
        let said = self.desk().refused(&["resolve", FILE, "--seed", "1"]);
        let errors: Vec<&str> = said
            .lines()
            .filter(|line| line.starts_with("error"))
            .collect();
        assert!(
            errors.len() == 1 && errors[0].contains(words),
            "wanted one error with \"{words}\":\n{said}"
        );
    }
}

#[track_caller]
pub fn shows(desk: &Desk, wanted: &str) {
    let wanted: Value = toml::from_str(&lines(wanted)).unwrap();
    compare(&wanted, &desk.status(), "status");
}
