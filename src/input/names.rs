//! Matching names and keywords however they were typed, and offering the nearest.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::limits;
use crate::problem::Problem;

/// Other spellings that mean one of our words, wherever that word is expected.
const SPELLINGS: &[(&str, &[&str])] = &[
    ("armour", &["armor"]),
    ("colour", &["color"]),
    ("grey", &["gray"]),
    ("centre", &["center"]),
    ("defend", &["defence", "defense", "defending"]),
    ("defending", &["defence", "defense"]),
    ("attack", &["attacking"]),
    ("won", &["win"]),
    ("lost", &["loss", "lose"]),
    ("drawn", &["draw", "drew"]),
    ("unplayed", &["notplayed"]),
];

/// What is left of a name without its letter case, spacing, quote style and Unicode form.
pub fn fold(name: &str) -> String {
    let plain = |c: char| match c {
        '‘' | '’' | '‚' | '‛' | 'ʼ' | '`' | '´' | '′' | '“' | '”' | '„' | '«' | '»' | '″' | '"' => {
            Some('\'')
        }
        '‐'..='―' | '−' => Some('-'),
        'ς' => Some('σ'),
        '\u{200b}' | '\u{ad}' | '\u{feff}' => None,
        _ => (!c.is_whitespace()).then_some(c),
    };
    if name.is_ascii() {
        return name
            .chars()
            .filter_map(plain)
            .map(|c| c.to_ascii_lowercase())
            .collect();
    }
    name.chars()
        .filter_map(plain)
        .nfkc()
        .flat_map(char::to_lowercase)
        .filter_map(plain)
        .collect::<String>()
        .replace('ß', "ss")
}

/// As `fold`, and blind to accents too. It is for searching, since two names may differ only in those.
pub fn fold_accents(name: &str) -> String {
    fold(name)
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .collect()
}

/// As `fold`, and blind to hyphens and underscores too.
pub fn fold_keyword(word: &str) -> String {
    fold(word).replace(['-', '_'], "")
}

/// As `fold`, for a search from a keyboard that has no accents.
pub fn without_accents(name: &str) -> String {
    const STRUCK: [(char, &str); 8] = [
        ('ł', "l"),
        ('ø', "o"),
        ('đ', "d"),
        ('ð', "d"),
        ('ı', "i"),
        ('ß', "ss"),
        ('æ', "ae"),
        ('œ', "oe"),
    ];
    let bare = fold(name)
        .nfd()
        .filter(|&c| !unicode_normalization::char::is_combining_mark(c))
        .collect();
    STRUCK.iter().fold(bare, |name: String, &(letter, plain)| {
        name.replace(letter, plain)
    })
}

pub fn same(one: &str, other: &str) -> bool {
    one == other || (!plainly_differ(one, other) && fold(one) == fold(other))
}

pub fn same_keyword(one: &str, other: &str) -> bool {
    one == other || (!plainly_differ(one, other) && fold_keyword(one) == fold_keyword(other))
}

/// Most comparisons fail, and this settles them without folding.
fn plainly_differ(one: &str, other: &str) -> bool {
    // An army's names often differ only at the end, as in "Gate Wardens 2".
    let is_shared = |(a, b): &(u8, u8)| a == b && a.is_ascii();
    let shared = one.bytes().zip(other.bytes()).take_while(is_shared).count();
    let mut pairs = [one, other].map(|text| {
        text[shared..]
            .bytes()
            .filter(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
    });
    let [one, other] = &mut pairs;
    one.zip(other)
        .take_while(|(a, b)| a.is_ascii() && b.is_ascii())
        .any(|(a, b)| !a.eq_ignore_ascii_case(&b))
}

/// Which of `words` the user meant by `typed`.
pub fn find_keyword<'a>(
    typed: &str,
    words: impl Iterator<Item = &'a str> + Clone,
) -> Option<usize> {
    words.clone().position(|word| word == typed).or_else(|| {
        let respelt = |word| {
            SPELLINGS.iter().any(|(ours, others)| {
                *ours == word && others.iter().any(|other| same_keyword(other, typed))
            })
        };
        words
            .clone()
            .position(|word| same_keyword(word, typed))
            .or_else(|| words.clone().position(respelt))
    })
}

/// The candidate that `typed` most resembles, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = fold(typed).chars().take(limits::NAME_CHARACTERS).collect();
    let likeness = |candidate: &str| {
        let candidate = fold(candidate);
        let is_part = typed.len().min(candidate.len()) >= 3
            && (candidate.contains(&typed) || typed.contains(&candidate));
        // A name is often cut short, and more seldom misspelt that badly.
        let least = match is_part {
            true if candidate.starts_with(&typed) => 0.8,
            true => 0.6,
            false => 0.0,
        };
        strsim::normalized_damerau_levenshtein(&typed, &candidate).max(least)
    };
    let scored = candidates
        .into_iter()
        .map(|candidate| (likeness(candidate), candidate));
    scored
        .filter(|&(score, _)| score >= 0.5)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, candidate)| candidate)
}

/// Whether `typed` is so close to `word` that it can hardly be a word of its own.
pub fn is_typo_for(typed: &str, word: &str) -> bool {
    strsim::osa_distance(&fold_keyword(typed), &fold_keyword(word)) <= word.len() / 4
}

const DID_YOU_MEAN: &str = "did you mean ";

/// The name that [`unknown`] offered, in its quotes.
pub fn offered(problem: &Problem) -> Option<&str> {
    let hint = problem.hints.first()?;
    hint.strip_prefix(DID_YOU_MEAN)?.strip_suffix('?')
}

/// An error for a name that matches nothing, with the nearest match or else the choices.
pub fn unknown<'a>(
    what: &str,
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Problem {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    let problem = Problem::error(format!("there is no {what} called \"{typed}\""));
    match nearest(typed, candidates.iter().copied()) {
        Some(near) => problem.hint(format!("{DID_YOU_MEAN}\"{near}\"?")),
        None if candidates.is_empty() => {
            problem.hint("there are none to choose from: add it first, or remove this")
        }
        None => problem.hint(format!("choose from {}", some_of(&candidates, "or"))),
    }
}

/// Why `name` cannot be one, if it cannot.
pub fn check(name: &str) -> Result<(), Problem> {
    check_stored(name)?;
    if name.contains(turns_text) {
        let problem = Problem::error("this name holds an invisible control character");
        return Err(problem.hint("type the name in, as pasting can bring one along"));
    }
    Ok(())
}

/// Whether `c` breaks a line or sets the direction of what follows, and so reaches beyond a name.
pub fn turns_text(c: char) -> bool {
    matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As `check`, but it lets in all that any release has stored.
pub fn check_stored(name: &str) -> Result<(), Problem> {
    let length = name.chars().count();
    if length > limits::NAME_CHARACTERS {
        let limit = limits::NAME_CHARACTERS;
        Err(Problem::error(format!(
            "this name has {length} characters, and the limit is {limit}"
        ))
        .hint("shorten it"))
    } else if fold(name).is_empty() {
        Err(Problem::error("this name is empty").hint("type a name between the quotes"))
    } else if name.contains(char::is_control) {
        Err(
            Problem::error("this name holds a line break, a tab or another control character")
                .hint("for a backslash, put the name in single quotes: 'a\\b'"),
        )
    } else {
        Ok(())
    }
}

/// "A", "A and B", "A, B and C".
pub fn list(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => (*only).to_owned(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// As `list`, cut to a length that fits a hint.
pub fn some_of(items: &[impl AsRef<str>], conjunction: &str) -> String {
    const MOST: usize = 24;
    if items.len() <= MOST {
        return list(items, conjunction);
    }
    let shown: Vec<&str> = items[..MOST].iter().map(AsRef::as_ref).collect();
    format!(
        "{} {conjunction} {} more",
        shown.join(", "),
        items.len() - MOST
    )
}

/// Which of `names` the user means by `typed`.
pub fn position<'a>(
    typed: &str,
    mut names: impl Iterator<Item = &'a str> + Clone,
) -> Option<usize> {
    names
        .clone()
        .position(|name| name == typed)
        .or_else(|| names.position(|name| same(name, typed)))
}

/// As `position`, with an error that offers the nearest name.
pub fn pick<'a>(
    what: &str,
    typed: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, Problem> {
    position(typed, names.clone()).ok_or_else(|| unknown(what, typed, names))
}
