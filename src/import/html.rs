//! A web page as the text that copying it from a browser would give.

use std::sync::LazyLock;

use regex::{Captures, Regex};

static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let hidden = r"<!--.*?-->|<style\b.*?</style>|<script\b.*?</script>|<title\b.*?</title>";
    let pattern =
        format!(r"(?is){hidden}|<(?<tag>[/!?]?\w+)[^>]*>|&(?<entity>#?\w+);|(?<space>\s+)");
    Regex::new(&pattern).expect("the pattern is fixed")
});

pub fn text(page: &str) -> String {
    let mut is_preformatted = false;
    let text = MARKUP.replace_all(page, |found: &Captures| {
        if let Some(entity) = found.name("entity") {
            return character(entity.as_str()).map_or_else(|| found[0].to_owned(), String::from);
        }
        if let Some(space) = found.name("space") {
            return if is_preformatted { space.as_str() } else { " " }.to_owned();
        }
        let tag = found
            .name("tag")
            .map(|tag| tag.as_str().to_lowercase())
            .unwrap_or_default();
        is_preformatted = tag == "pre" || (is_preformatted && tag != "/pre");
        match tag.trim_start_matches('/') {
            "br" | "p" | "div" | "li" | "tr" | "pre" | "h1" | "h2" | "h3" | "h4" | "h5" => "\r",
            "td" | "th" if tag.starts_with('/') => "\t",
            _ => "",
        }
        .to_owned()
    });
    let lines = text
        .split('\r')
        .map(|line| line.trim_matches(' '))
        .filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

fn character(entity: &str) -> Option<char> {
    match entity {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" | "rsquo" => Some('\''),
        "nbsp" => Some('\u{a0}'),
        "bull" => Some('•'),
        "ndash" | "mdash" => Some('–'),
        _ => {
            let number = entity.strip_prefix('#')?;
            let (digits, radix) = number
                .strip_prefix(['x', 'X'])
                .map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?).filter(|&c| c != '\0')
        }
    }
}
