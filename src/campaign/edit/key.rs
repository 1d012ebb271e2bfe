//! The keys that an edit can name.

macro_rules! keys {
    ($($key:ident = $word:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key {
            $($key,)*
        }

        impl Key {
            /// As the file spells it.
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$key => $word,)*
                }
            }
        }
    };
}

keys! {
    Absent = "absent",
    Add = "add",
    Allies = "allies",
    Allow = "allow",
    Armour = "armour",
    Army = "army",
    At = "at",
    Attack = "attack",
    Attacking = "attacking",
    Capture = "capture",
    Choices = "choices",
    Claims = "claims",
    Colour = "colour",
    Count = "count",
    Date = "date",
    Dead = "dead",
    Defending = "defending",
    Do = "do",
    Earned = "earned",
    Emblem = "emblem",
    Exit = "exit",
    Facing = "facing",
    Faction = "faction",
    Fate = "fate",
    Fielded = "fielded",
    For = "for",
    Forfeit = "forfeit",
    Friendly = "friendly",
    Garrison = "garrison",
    Guests = "guests",
    Home = "home",
    House = "house",
    Injuries = "injuries",
    Joins = "joins",
    Kind = "kind",
    Lanes = "lanes",
    Last = "last",
    Leaves = "leaves",
    Letter = "letter",
    Levels = "levels",
    Link = "link",
    Lost = "lost",
    Map = "map",
    Mission = "mission",
    Models = "models",
    Name = "name",
    Note = "note",
    Open = "open",
    Opponent = "opponent",
    Order = "order",
    Orders = "orders",
    Out = "out",
    Owner = "owner",
    Owners = "owners",
    Pass = "pass",
    Path = "path",
    Pictures = "pictures",
    Player = "player",
    Points = "points",
    Print = "print",

    Reason = "reason",
    Relic = "relic",
    Remove = "remove",

    Result = "result",
    Resumed = "resumed",
    Roll = "roll",
    Rolled = "rolled",
    Rolls = "rolls",
    Rule = "rule",
    Save = "save",
    Score = "score",
    Scores = "scores",
    Seize = "seize",
    Side = "side",
    Spaces = "spaces",
    Stats = "stats",
    Step = "step",
    Storm = "storm",
    Story = "story",
    Tags = "tags",
    Target = "target",
    TheirWorld = "their_world",
    To = "to",
    Traits = "traits",
    Turn = "turn",
    Unit = "unit",
    Units = "units",
    Unlink = "unlink",
    WarMaster = "war_master",
    Wargear = "wargear",
    WarlordTrait = "warlord_trait",
    With = "with",
    World = "world",
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.word())
    }
}
