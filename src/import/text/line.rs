//! One line of a text list, taken apart.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::markup;
use super::price::{self, Amount, Measure, Notation, Setting};
use crate::import::vocabulary::KNOWN;
use crate::import::words::{self, Words};
use crate::import::{doubts, pattern};

/// A longer name is a sentence.
const MOST_WORDS: usize = 14;
/// Nothing further along a line matters, and the bound keeps a huge one cheap.
const LONGEST: usize = 4_000;
/// A greater number beside a name is a cost, not a count of models.
const LARGEST_SQUAD: u64 = 30;

static SLOT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\p{L}[\p{L} ]{0,24}?) ?([0-9]{1,2})? ?(:| [-–] ) *"));
/// The last of these crosses is the Cyrillic letter.
static TIMES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^| )[(\[]?([xX×х] ?([0-9]{1,2}))[)\]]?(?:$|[ ,])"));
static SQUADS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[0-9] ?[xX×] ?([0-9]{1,2} .*)"));
/// A number that is joined to the name before it.
static JOINED_COST: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)[0-9] ?(?:pts?|points?)\b"));
static TIGHT_COUNT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([0-9]+x)(\p{Lu})"));
/// In a list that is laid out in columns, the gap does the work of a dash.
static CELL_END: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\p{L}{2})(?:\t+| {3,}([0-9]))"));
static OPTIONS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[,;]|: | [-–+] | w/| \("));
static SMALL_OPTIONS: LazyLock<Regex> = LazyLock::new(|| pattern(r", (?:[0-9]|[a-su-z])"));

#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    /// "3x Biker".
    Times(u64),
    /// "3 Bikers" or "Bikers (3 models)".
    Plain(u64),
    /// "Bikers x3" or "Bikers (3)", which might count something else.
    Doubtful(u64),
}

impl Count {
    fn number(self) -> u64 {
        let (Self::Times(count) | Self::Plain(count) | Self::Doubtful(count)) = self;
        count
    }
}

#[derive(Clone, Default)]
pub struct Line {
    pub at: Range<usize>,
    /// Where the words start, after any bullets. A line belongs to the last one further left.
    pub column: usize,
    pub bulleted: bool,
    pub follows_gap: bool,
    /// It is quoted, as in a reply, and the start of the list is not.
    pub is_quoted: bool,
    /// How many plus signs frame a heading; 1 for other frames, and 0 for none.
    pub frame: usize,
    /// The "HQ" of "HQ 1:".
    pub slot: Words,
    pub count: Option<Count>,
    /// Words such as "x3" or "each", which may mean that the cost is paid more than once.
    pub multiplier: Option<String>,
    pub name: String,
    pub words: Words,
    pub cost: Option<Amount>,
    /// The line's other points, which are those of options or of more units.
    pub other_costs: f64,
    /// Some notation would find points in it.
    pub looks_priced: bool,
    /// A row of a stat table, which has cells and no cost.
    pub is_stats: bool,
    /// It has an amount of some kind, whether or not that is its cost.
    pub has_amount: bool,
    pub has_colon: bool,
    /// What follows the name, without the amounts.
    pub rest: String,
}

impl Line {
    /// `None` for a line with nothing to read.
    pub fn parse(raw: &str, notation: Notation) -> Option<Self> {
        let plain = markup::plain(&raw[..raw.floor_char_boundary(LONGEST)]);
        let (column, bulleted, spaced) = markup::after_bullets(&plain);
        let text = words::tidy(&CELL_END.replace_all(spaced.trim_end(), "$1 - $2"));
        let (frame, text) = markup::unframed(&text);
        let mut line = Self {
            column,
            bulleted,
            frame,
            ..Self::default()
        };
        let text = if frame == 0 {
            line.take_slot(text)
        } else {
            text
        };
        line.multiplier = doubts::multiplier(text);
        let text = line.take_count(text);
        line.take_name_and_cost(&text, notation);
        line.is_stats = spaced.trim_end().contains('\t') && line.cost.is_none();
        (!line.words.is_empty() || line.cost.is_some()).then_some(line)
    }

    fn take_slot<'a>(&mut self, text: &'a str) -> &'a str {
        let Some(found) = SLOT.captures(text) else {
            return text;
        };
        let (label, after) = (Words::of(&found[1]), &text[found[0].len()..]);
        let is_numbered = found.get(2).is_some() && &found[3] == ":";
        let amounts = price::amounts(after);
        let is_role =
            KNOWN.is_heading(&label) && !KNOWN.warlords.name(&label) && !amounts.is_empty();
        let has_name = after.contains(char::is_alphabetic)
            && amounts.first().is_none_or(|first| first.at.start > 0);
        if !has_name || !(is_numbered || is_role) {
            return text;
        }
        self.slot = label;
        // Tournament lists put "[Warlord]" before the name.
        match after
            .strip_prefix('[')
            .and_then(|tagged| tagged.split_once(']'))
        {
            Some((tag, name)) => {
                self.rest = format!("{tag}, ");
                name.trim_start()
            }
            None => after,
        }
    }

    fn take_count(&mut self, text: &str) -> String {
        let text = TIGHT_COUNT.replace(text, "$1 $2");
        let text = &*SQUADS.replace(&text, "$1");
        let opens_with_cost = price::amounts(text)
            .first()
            .is_some_and(|first| first.at.start == 0);
        let (count, name) = match words::counted(text) {
            (Some(count), name) => (Some(Count::Times(count)), name),
            _ if opens_with_cost => (None, text),
            _ => (
                words::numbered(text).0.map(Count::Plain),
                words::numbered(text).1,
            ),
        };
        self.count = count;
        name.to_owned()
    }

    fn take_name_and_cost(&mut self, text: &str, notation: Notation) {
        let mut amounts = price::amounts(text);
        self.has_amount = !amounts.is_empty();
        self.looks_priced = JOINED_COST.is_match(text)
            || amounts
                .iter()
                .any(|amount| amount.is_points(Notation::Unnamed));
        self.has_colon = text.contains(':');
        self.cost = self.choose_cost(text, &amounts, notation);
        // Any other loose number is a part of the name, as in "Squad 12".
        amounts.retain(|amount| {
            amount.setting != Setting::Loose
                || amount.measure != Measure::Unnamed
                || amount.is_addition
                || self.is_cost(amount)
        });
        let is_first = self.cost.as_ref().is_some_and(|cost| cost.at.start == 0);
        let start = amounts
            .first()
            .filter(|_| is_first)
            .map_or(0, |first| first.at.end);
        let end = amounts
            .iter()
            .map(|amount| amount.at.start)
            .find(|&at| at >= start.max(1))
            .unwrap_or(text.len());
        let end = start + self.name_length(&text[start..end], amounts.len());
        let mut name = trimmed(&text[start..end]);
        if is_first && let (Some(count), after) = words::numbered(name) {
            (self.count, name) = (Some(Count::Plain(count)), after);
        }
        self.name = name.to_owned();

        let mut from = end;
        for amount in amounts.iter().filter(|amount| amount.at.start >= end) {
            self.rest.extend([
                text.get(from..amount.at.start)
                    .unwrap_or_default()
                    .trim_start_matches(" + ")
                    .trim_end_matches(is_filler),
                ",",
            ]);
            from = amount.at.end;
        }
        self.rest = trimmed(&(std::mem::take(&mut self.rest) + &text[from..])).to_owned();
        if let Some(cost) = self.cost.clone() {
            self.take_late_count(&amounts, cost.number);
            let is_count = |amount: &Amount| {
                amount.measure == Measure::Unnamed && self.number() == Some(amount.number as u64)
            };
            // What comes before an equals sign is the working of the cost.
            let from = text[..cost.at.start].rfind('=').unwrap_or(0);
            self.other_costs = (amounts.iter())
                .filter(|amount| amount.at != cost.at && amount.at.start >= from)
                .filter(|amount| amount.is_points(Notation::Unnamed) && !is_count(amount))
                .map(|amount| amount.number)
                .sum();
        }
        self.words = Words::of(&self.name);
        if self.is_prose()
            && self
                .cost
                .as_ref()
                .is_some_and(|cost| cost.setting == Setting::Loose)
        {
            self.cost = None;
        }
    }

    /// Takes the cost from a line further down, which shows that this one is a unit and its options.
    pub fn set_cost(&mut self, points: f64) {
        self.cost = Amount::parse(&points.to_string());
        if let Some((name, options)) = self.name.clone().split_once(", ") {
            self.name = name.to_owned();
            self.words = Words::of(name);
            self.rest = trimmed(&format!("{options}, {}", self.rest)).to_owned();
        }
    }

    fn is_cost(&self, amount: &Amount) -> bool {
        self.cost.as_ref().is_some_and(|cost| cost.at == amount.at)
    }

    /// A unit costs no less than any of its options, so its cost is the greatest, unless a colon ends the first.
    fn choose_cost(&self, text: &str, amounts: &[Amount], notation: Notation) -> Option<Amount> {
        let is_named = amounts
            .iter()
            .any(|amount| amount.measure == Measure::Points);
        let notation = match notation {
            _ if !self.slot.is_empty() => Notation::Unnamed,
            Notation::Unnamed if is_named && !text.contains('=') => Notation::Named,
            other => other,
        };
        let costs = || amounts.iter().filter(|amount| amount.is_points(notation));
        let headed = costs().next().filter(|first| {
            first.measure == Measure::Points && text[first.at.end..].starts_with(':')
        });
        headed
            .or_else(|| costs().max_by(|one, other| one.number.total_cmp(&other.number)))
            .cloned()
    }

    /// An app puts nothing but the name before the cost. People put the options there too.
    fn name_length(&self, text: &str, amounts: usize) -> usize {
        let colon = text
            .find(": ")
            .or_else(|| text.strip_suffix(':').map(str::len));
        let is_note = colon.is_some_and(|colon| is_note_label(&Words::of(&text[..colon])));
        let lead = text.len() - text.trim_start_matches(is_filler).len();
        let options = |marks: &Regex| marks.find_at(text, lead).map(|mark| mark.start());
        let end = match &self.cost {
            None if matches!(self.count, Some(Count::Plain(_))) => colon.or(text.find(" with ")),
            None => colon,
            Some(_) if is_note => colon,
            Some(_) if self.frame > 0 => None,
            Some(cost)
                if cost.setting == Setting::Loose || (!self.slot.is_empty() && amounts > 1) =>
            {
                options(&OPTIONS)
            }
            Some(_) => colon
                .filter(|_| self.bulleted)
                .or_else(|| options(&SMALL_OPTIONS)),
        };
        end.unwrap_or(text.len())
    }

    /// Counts that come after the name.
    fn take_late_count(&mut self, amounts: &[Amount], points: f64) {
        let times = |text: &str| {
            let found = TIMES.captures(text)?;
            Some((found.get(0)?.range(), found[2].parse::<u64>().ok()?))
        };
        let mut count = None;
        if let Some((at, times)) = times(&self.rest).filter(|(at, _)| at.start == 0) {
            self.rest = trimmed(&self.rest[at.end..]).to_owned();
            count = Some(times).filter(|_| self.multiplier.is_none());
        }
        if let Some((at, times)) = times(&self.name).filter(|(at, _)| at.start > 0) {
            self.name.replace_range(at, " ");
            self.name = trimmed(&self.name).to_owned();
            count = Some(times);
        }
        let stated = amounts
            .iter()
            .find(|amount| amount.measure == Measure::Models);
        let beside_name = amounts.first().filter(|first| {
            first.measure == Measure::Unnamed
                && (1.0..=(LARGEST_SQUAD as f64).min(points / 4.0)).contains(&first.number)
        });
        let counts = [
            self.count,
            stated.map(|models| Count::Plain(models.number as u64)),
            count.map(Count::Doubtful),
            beside_name.map(|models| Count::Doubtful(models.number as u64)),
        ];
        self.count = counts.into_iter().flatten().next();
        // Two counts that differ, as in "2x Wardens (10 models)", are one of units and one of models.
        let numbers: Vec<u64> = counts.into_iter().flatten().map(Count::number).collect();
        if let [first, second, ..] = numbers[..]
            && first != second
        {
            self.count = Some(Count::Doubtful(first.max(second)));
            if first.min(second) > 1 {
                self.multiplier
                    .get_or_insert(format!("{}x", first.min(second)));
            }
        }
    }

    /// A column of model counts, between the names and the costs. A total may have one too, so totals are found first.
    pub fn take_count_from_column(&mut self) {
        if let (None, Ok(models @ 1..=LARGEST_SQUAD)) = (self.count, self.rest.parse()) {
            self.count = Some(Count::Doubtful(models));
            self.rest.clear();
        }
    }

    /// The points of something that stands for itself, as a unit or a total does.
    pub fn points(&self) -> Option<f64> {
        self.cost
            .as_ref()
            .filter(|cost| !cost.is_addition)
            .map(|cost| cost.number)
    }

    pub fn number(&self) -> Option<u64> {
        self.count.map(Count::number)
    }

    pub fn is_battle_size(&self) -> bool {
        self.cost.is_some() && KNOWN.battle_sizes.name(&self.words)
    }

    /// A greeting or a question, which no unit's name is like.
    pub fn is_remark(&self) -> bool {
        let is_sentence = self.words.len() > 3 || self.name.ends_with(['?', '!', '.']);
        is_sentence && self.count.is_none() && !self.has_amount
    }

    pub fn is_set(&self, setting: Setting) -> bool {
        self.cost
            .as_ref()
            .is_some_and(|cost| cost.setting == setting)
    }

    pub fn is_prose(&self) -> bool {
        self.words.len() > MOST_WORDS && !self.name.contains(',')
            || self.words.len() > MOST_WORDS / 2 && self.name.ends_with('.')
    }

    /// A line under a unit that is neither a model nor a piece of wargear.
    pub fn is_note(&self) -> bool {
        (KNOWN.warlords.name(&self.words) && self.frame == 0 && self.cost.is_none())
            || (self.has_colon && !self.rest.is_empty() && is_note_label(&self.words))
            || self.words.is("profiles")
    }
}

fn is_note_label(label: &Words) -> bool {
    KNOWN.notes.name(label) || KNOWN.enhancements.name(label)
}

fn is_filler(c: char) -> bool {
    " +-–—:=,;|@".contains(c)
}

fn trimmed(text: &str) -> &str {
    let text = text.trim_matches(is_filler);
    // Dots may lead the eye to the cost.
    if text.ends_with("..") {
        text.trim_end_matches(['.', ' '])
    } else {
        text
    }
}
