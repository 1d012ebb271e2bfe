//! Names for worlds. They come from a list, because random syllables sooner or later spell something rude.

use std::collections::HashMap;

use crate::dice::Dice;
use crate::map::Atlas;
use crate::traits::FixedName;

/// No two start with the same three letters, or are fewer than three slips of the pen apart.
pub const STOCK: &str = "
    Abrath Acrimor Adderfen Agravane Aldermourn Ambrisk Anvarre Ashgallow Auldrith Avernoth
    Balecairn Barrowmere Bellwrack Bezoar Bitterwell Blackvane Bodrane Brimhollow Bruscar Byrnost
    Calvorne Carrowick Cendrith Chantry Cinderwake Cloister Coldmarrow Cresset Culverin Cyrrhane
    Dalgrave Darrowgate Deadlight Dirgemoor Dolmen Drossmere Dulcarn Duskwater Dwindle Dynast
    Ebonreach Echrane Edrovar Eiselgrim Elegy Emberwane Endwatch Erevask Eskarn Evenfall
    Fallowmark Famish Felgarth Fetterlock Firthane Flensing Forlorn Frostmire Fulmar Fyrdholt
    Gallowglass Gauntlow Gelidane Ghaunmar Gibbet Gloaming Gorsefire Gravemoor Guttering Gyrefall
    Halberd Harrowfen Hearthless Hemwrack Hespar Hindrath Hoarfrost Huskmoor Hyrnach
    Ibrask Icewrack Idrenne Ignavar Illwind Immure Inkwater Ironwake Isolarch Ivorygate
    Jackdaw Jarnhold Jessamor Jettison Jolvane Jorundel Judgement Jurrow
    Kalthessa Karsk Keening Kelvarra Kestrane Kilnmouth Knell Korvenna Kryvane Kurvosk
    Lachrym Lament Lastlight Leadfall Lethmar Lichgate Lodestar Lornhaven Lumbrane Lyrewood
    Malvesk Marrowdeep Meagre Mercyfell Mirkhold Mordwyn Mournstead Mullion Myrrhen
    Nadir Narthex Nethercairn Nevrast Nightjar Noctave Northpyre Nullhaven Nyrgate
    Oathfall Obsequy Ochrefield Odmarrik Oldwrath Omenreach Orison Ossuary Oubliette Overcast
    Palegarth Parchmoor Penitence Perdane Phaldor Pillory Plaint Pollaxe Psalter Pyrewick
    Quarrel Quenchmoor Quietus Quorrath
    Rackmoor Ravelin Redgallow Requiem Rhovask Rimewatch Rookfall Ruinmere Rustcrown Ryeblight
    Sablemere Saltmarrow Scourwind Sepulchre Shriven Slatewake Sorrowen Starveling Sunder Sythrane
    Tallow Tarnwrack Tenebrel Threnody Tithegate Tollmarch Travail Tumbrel Twyrran Tyburn
    Udrimar Ulvenmoor Umberlode Undercroft Unrest Urnfield Uskarra Uttermost
    Valdrask Varnhollow Veilmark Vesperine Vilemarsh Volmire Votive Vulmarra Vyrelle
    Wanlight Wardstone Welkin Wergild Whetstone Winnow Withermoor Woebegone Wrackmouth Wyrdfen
    Xanthmoor Xebrane Xivorne Xoltheim Xyrrast
    Yardarm Yewgate Yldermoss Yokefall Ysmarch Yulecinder
    Zabrenna Zarnoth Zealgate Zenmourn Zirrane Zolvenk Zurvale
";

/// A name for each space that takes one, with as few as can be sharing a first letter.
pub fn for_kinds(
    kinds: &[&str],
    fixed: &[FixedName],
    dice: &mut Dice,
) -> Vec<Option<&'static str>> {
    let fixed_for = |kind: &str| fixed.iter().find(|(other, _)| *other == kind);
    let taken: Vec<&'static str> = kinds.iter().filter_map(|kind| fixed_for(kind)?.1).collect();
    let wanted = kinds
        .iter()
        .filter(|kind| fixed_for(kind).is_none())
        .count();
    let mut stock: Vec<&'static str> = STOCK.split_whitespace().collect();
    dice.shuffle(&mut stock);
    // At the front they use up their letters' first turns.
    let mut names = [taken.as_slice(), &stock].concat();
    take_turns(&mut names, 2);
    take_turns(&mut names, 1);
    names.retain(|name| !taken.contains(name));
    names.truncate(wanted);
    dice.shuffle(&mut names);
    let name = |kind: &&str| fixed_for(kind).map_or_else(|| names.pop(), |&(_, name)| name);
    kinds.iter().map(name).collect()
}

/// Whether the name is one that was dealt, and not one that a user chose.
pub fn is_stock(name: &str) -> bool {
    STOCK.split_whitespace().any(|stock| stock == name)
}

/// The names that the map lacks, to be taken from the end.
pub fn unused_names(atlas: &Atlas, dice: &mut Dice) -> Vec<&'static str> {
    let mut names: Vec<&'static str> = STOCK
        .split_whitespace()
        .filter(|name| atlas.find(name).is_none())
        .collect();
    dice.shuffle(&mut names);
    take_turns(&mut names, 1);
    names.reverse();
    names
}

/// Reorders `names` so that every opening of so many `letters` comes once before any comes again.
fn take_turns(names: &mut [&'static str], letters: usize) {
    let mut seen: HashMap<&str, usize> = HashMap::new();
    let turn = |&name: &&'static str| {
        (
            *seen
                .entry(&name[..letters])
                .and_modify(|turn| *turn += 1)
                .or_default(),
            name,
        )
    };
    let mut turns: Vec<(usize, &str)> = names.iter().map(turn).collect();
    turns.sort_by_key(|&(turn, _)| turn);
    for (slot, (_, name)) in names.iter_mut().zip(turns) {
        *slot = name;
    }
}
