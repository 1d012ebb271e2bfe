//! Whole numbers as people write them.

use crate::limits;
use crate::problem::Problem;

///  Reads "1500", "1,500", "1 500", "1500.00" and "1500 pts". "1.500" could be two numbers, and is refused.
pub fn parse(typed: &str) -> Result<i64, Problem> {
    let text = typed.trim().to_lowercase().replace('−', "-");
    let text = ["points", "pts", "pt"]
        .iter()
        .find_map(|unit| text.strip_suffix(unit))
        .unwrap_or(&text)
        .trim_end();
    let (sign, text) = text
        .strip_prefix('-')
        .map_or((1, text.trim_start_matches('+')), |rest| (-1, rest));
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let whole = match text.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => text,
    };
    let groups: Vec<&str> = whole
        .split([',', ' ', '\u{a0}', '\u{202f}', '\'', '’', '_'])
        .collect();
    let is_grouped = groups.len() == 1
        || (groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3));
    if is_grouped && groups.iter().all(|group| is_digits(group)) {
        return within_limit(
            groups
                .concat()
                .parse::<i64>()
                .map_or(i64::MAX, |number| sign * number),
        );
    }
    Err(match text.split_once('.') {
        Some((before, after)) if is_digits(before) && is_digits(after) && after.len() == 3 => {
            Problem::error(format!(
                "{typed} is ambiguous: the dot could mark thousands or decimals"
            ))
            .hint(format!(
                "write the whole number without a dot, as in {before}{after}"
            ))
        }
        _ => Problem::error(format!("\"{typed}\" is not a whole number"))
            .hint("write it in digits, as in 150"),
    })
}

pub fn within_limit(number: i64) -> Result<i64, Problem> {
    if (-limits::NUMBER..=limits::NUMBER).contains(&number) {
        return Ok(number);
    }
    Err(Problem::error(format!(
        "this number is beyond the limit of {}",
        grouped(limits::NUMBER)
    ))
    .hint("check it for extra digits"))
}

/// "3,000".
pub fn grouped(number: impl Into<i64>) -> String {
    let number: i64 = number.into();
    let mut digits = number.unsigned_abs().to_string();
    for comma in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(comma, ',');
    }
    if number < 0 {
        format!("-{digits}")
    } else {
        digits
    }
}

/// "1 game", "2 games". For nouns whose plural adds an s.
pub fn counted(count: impl TryInto<i64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(i64::MAX);
    match count {
        1 => format!("1 {noun}"),
        _ => format!("{} {}", grouped(count), plural(noun)),
    }
}

/// By the usual rules of English, since users name kinds of world and turns.
pub fn plural(noun: &str) -> String {
    let is_hissed = ["s", "x", "z", "ch", "sh"].map(|end| noun.ends_with(end));
    match noun.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if is_hissed.contains(&true) => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}

pub fn roman(mut number: u32) -> String {
    const NUMERALS: [(u32, &str); 13] = [
        (1000, "M"),
        (900, "CM"),
        (500, "D"),
        (400, "CD"),
        (100, "C"),
        (90, "XC"),
        (50, "L"),
        (40, "XL"),
        (10, "X"),
        (9, "IX"),
        (5, "V"),
        (4, "IV"),
        (1, "I"),
    ];
    let mut text = String::new();
    for (value, numeral) in NUMERALS {
        text += &numeral.repeat((number / value) as usize);
        number %= value;
    }
    text
}

/// "third", or "23rd".
pub fn ordinal(number: usize) -> String {
    const WORDS: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth",
    ];
    match (number, number % 10, number % 100) {
        (1..=10, ..) => WORDS[number - 1].to_owned(),
        (_, 0 | 4.., _) | (_, _, 11..=13) => format!("{number}th"),
        (_, 1, _) => format!("{number}st"),
        (_, 2, _) => format!("{number}nd"),
        _ => format!("{number}rd"),
    }
}

/// In words up to ten, and else in figures.
pub fn spelled(number: usize) -> String {
    const WORDS: [&str; 11] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    WORDS
        .get(number)
        .map_or(number.to_string(), |&word| word.to_owned())
}
