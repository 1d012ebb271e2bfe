//! Each remedy as a terminal offers it: by the name of a command or a flag.

use warledger::{Remedy, text};

pub fn hint(remedy: &Remedy) -> String {
    let words = match remedy {
        Remedy::Accept { turn } => &format!(
            "{turn} is settled: if the file is right as it stands, run resolve with --accept"
        ),
        Remedy::CheckAndAccept => {
            "it is taken as played; `warledger check` shows it all, and resolve with --accept lets it stand"
        }
        Remedy::Resolve => "run `warledger resolve`",
        Remedy::ReadUnitLog => "`warledger log` with its name says why",
        Remedy::Create => "`warledger new` writes a campaign, with a map",
        Remedy::ChooseTurn { latest } => &format!("give --turn a number from 1 to {latest}"),
        Remedy::ReplacePool => "--replace makes the pool match this list",
        Remedy::AddToPool => "--add puts this list's units beside those that it has",
        Remedy::ReviewList => {
            "mend the list, leave a row out with --drop NAME, or take it as it is shown with --accept"
        }
        Remedy::MakeArmy => "to make a new army, leave out --replace and --add",
        Remedy::ChooseArmy { armies } => {
            &format!("say which with --army: {}", text::list(armies, "or"))
        }
        Remedy::NameArmy => "give another with --army",
        Remedy::LeaveArmyOut => {
            "leave --army out: new units join the army of the one that they replace"
        }
        Remedy::NameSides => "give each side its own name in --sides",
        Remedy::FewerCounters => "lower --count, or print fewer sides at a time",
        Remedy::MoreCounters => "raise --count, or leave it out",
        Remedy::ChooseSheets => "leave out --only or --player, or add --all",
        Remedy::FewerSheets => "print it in parts, with --only or --player",
        Remedy::AddBlips => "add --only blips, or turn on house.fog_of_war",
        Remedy::SupplyFile { .. } => {
            "check its spelling, and copy it there if the campaign has moved"
        }
        Remedy::SetEdition { edition } => &format!(
            "to switch, run `warledger set FILE house.edition {edition}`: no standing changes"
        ),
        Remedy::AddFont => {
            "install a font that has it, or name that font's folder with --font-path"
        }
        Remedy::CloseAnyway => {
            "`warledger record` enters claims; to close it all the same, add --accept"
        }
        Remedy::ChooseDateOrder => {
            "add --dates dmy if the day comes first, or --dates mdy if the month does"
        }
        Remedy::FromStart => "--from-start rewrites the past, and shows the effect",
        Remedy::ChooseWhat { kinds } => {
            &format!("say which with --what: {}", text::list(kinds, "or"))
        }
        Remedy::ChoosePlayer { players } => {
            &format!("say whose with --player: {}", text::list(players, "or"))
        }
        Remedy::DropTarget => {
            "to drop the points target: warledger set FILE house.victory_points false"
        }
        plain => &plain.to_string(),
    };
    words.to_owned()
}
