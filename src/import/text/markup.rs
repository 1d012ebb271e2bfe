//! What forums and chat put round the words of a line.

use std::sync::LazyLock;

use regex::Regex;

use crate::import::pattern;

const BULLETS: &[char] = &[
    '•', '◦', '○', '●', '▪', '■', '‣', '∙', '·', '⁃', '>', '・', '└', '├', '─',
];
/// Bullets only before a space, since a name may start with one.
const PLAIN_BULLETS: &[char] = &['.', '-', '*', '–', '—'];

static STYLING: LazyLock<Regex> = LazyLock::new(|| {
    let bbcode = r"\[/?(?:[biu]|size|color|font|list|url|center|spoiler|quote|code)(?:=[^\]]*)?\]";
    pattern(&format!(r"(?i){bbcode}|\*\*|__|```\w*$|`|\\|\x{{feff}}"))
});
static EMOJI: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:(?:\p{Emoji_Presentation}|.\x{fe0f}) ?)+"));
/// "1495/1500" is what an army costs, and what it may cost.
static OUT_OF: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"([0-9]{3}) ?/ ?[0-9][,.]?[0-9]?[05]0( ?\p{L}|\b)"));
static NUMBERING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[0-9]{1,2}[.)] +"));

pub fn plain(line: &str) -> String {
    let line = line
        .replace("[*]", "• ")
        .replace('（', "(")
        .replace('）', ")")
        .replace('：', ": ")
        .replace("****", "====");
    let line = STYLING.replace_all(&line, "");
    let line = EMOJI.replace(&line, "");
    OUT_OF.replace(&line, "$1$2").into_owned()
}

/// The column at which the words start, whether a bullet comes first, and the words.
pub fn after_bullets(mut text: &str) -> (usize, bool, &str) {
    let (mut column, mut bulleted) = (0, false);
    while let Some(first) = text.chars().next() {
        let rest = &text[first.len_utf8()..];
        let is_spaced = rest.starts_with(|c: char| c.is_whitespace() || c == '.');
        let is_bullet = BULLETS.contains(&first)
            || (PLAIN_BULLETS.contains(&first) && is_spaced)
            || (first == '-' && !bulleted && rest.starts_with(char::is_alphanumeric))
            || (first == '+'
                && is_spaced
                && !rest.contains(':')
                && !rest.trim_end().ends_with('+'))
            || (first == '.' && bulleted);
        if !is_bullet && !first.is_whitespace() {
            break;
        }
        // A hollow bullet is a level deeper, even where pasting has lost the indents.
        column += match first {
            '\t' => 4,
            '◦' | '○' => 2,
            _ => 1,
        };
        (bulleted, text) = (bulleted || is_bullet, rest);
    }
    (
        column,
        bulleted,
        &text[NUMBERING.find(text).map_or(0, |number| number.end())..],
    )
}

/// The number of plus signs round a heading, or 1 for any other frame, and the words inside.
pub fn unframed(text: &str) -> (usize, &str) {
    let unhashed = text.trim_start_matches('#');
    let is_markdown = unhashed.len() < text.len() && unhashed.starts_with([' ', '+']);
    let text = if is_markdown {
        unhashed.trim_start()
    } else {
        text
    };
    let pluses = text.len() - text.trim_start_matches('+').len();
    let is_ruled = ["==", "--", "~~"].iter().any(|rule| text.starts_with(rule));
    match pluses.max(usize::from(is_markdown || is_ruled)) {
        0 => (0, text.trim_matches(['*', '_'])),
        frame => (frame, text.trim_matches(['+', '=', '-', '~', '*', ' '])),
    }
}
