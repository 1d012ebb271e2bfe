//! BattleScribe's `.ros`.

use std::borrow::Cow;
use std::sync::Arc;

use roxmltree::{Document, Error, Node};

use super::tree::Element;
use crate::import::draft::At;
use crate::import::{ArmyList, cut_short, sniff, too_deep, too_many, words};
use crate::limits;
use crate::problem::{Problem, Source};

/// The parser compares each attribute of an element with every other.
const MOST_ATTRIBUTES: usize = 200;

pub fn read(source: &Arc<Source>) -> Result<ArmyList, Problem> {
    // Pasted text often gains a blank first line, which XML forbids before its declaration.
    let text = source.text.trim_start();
    let trimmed;
    let source = if text.len() < source.text.len() {
        trimmed = Source::new(&source.name, text);
        &trimmed
    } else {
        source
    };
    let is_closed = survey(source)?;
    let document = Document::parse(text).map_err(|error| unreadable(source, &error, is_closed))?;
    let (root, name) = (document.root_element(), &source.name);
    match root.tag_name().name() {
        "roster" => super::read(source, &root, "BattleScribe roster"),
        "catalogue" => Err(sniff::other_file(
            name,
            "a BattleScribe catalogue",
            sniff::MAKE_A_ROSTER,
        )),
        "gameSystem" => Err(sniff::other_file(
            name,
            "a BattleScribe game system",
            sniff::MAKE_A_ROSTER,
        )),
        "Workbook" => Err(sniff::other_file(
            name,
            "an Excel workbook",
            sniff::SAVE_AS_CSV,
        )),
        "svg" => Err(sniff::not_a_list(name, "a picture")),
        other => Err(sniff::not_a_list(
            name,
            &format!("XML that starts with <{}>", words::excerpt(other)),
        )),
    }
}

/// Enforces the limits before the parser, which recurses, sees the text. Says whether every element is closed.
fn survey(source: &Arc<Source>) -> Result<bool, Problem> {
    if source.text.matches('<').nth(limits::VALUES).is_some() {
        return Err(too_many(&source.name, limits::VALUES, "values"));
    }
    let (mut rest, mut depth) = (source.text.as_str(), 0_usize);
    while let Some(start) = rest.find('<') {
        rest = &rest[start..];
        let place =
            || source.place(source.text.len() - rest.len()..source.text.len() - rest.len() + 1);
        let opaque = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        if let Some((inside, end)) = opaque
            .iter()
            .find_map(|(start, end)| Some((rest.strip_prefix(start)?, end)))
        {
            let Some((_, after)) = inside.split_once(end) else {
                return Ok(false);
            };
            rest = after;
            continue;
        }
        let Some((length, attributes)) = measure_tag(rest) else {
            return Ok(false);
        };
        if attributes > MOST_ATTRIBUTES {
            return Err(damaged(
                source,
                &format!("an element has over {MOST_ATTRIBUTES} attributes"),
            )
            .at(place()));
        }
        if rest.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !rest[..length].ends_with("/>") && !rest.starts_with("<!") {
            depth += 1;
        }
        if depth > limits::LIST_NESTING {
            return Err(too_deep(&source.name).at(place()));
        }
        rest = &rest[length..];
    }
    Ok(depth == 0)
}

/// The length of the tag that starts `text` and its number of attributes, if it ends.
fn measure_tag(text: &str) -> Option<(usize, usize)> {
    let (mut quote, mut attributes) = (None, 0);
    for (at, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            (None, b'>') => return Some((at + 1, attributes)),
            (None, b'"' | b'\'') => (quote, attributes) = (Some(byte), attributes + 1),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
    }
    (attributes > MOST_ATTRIBUTES).then_some((text.len(), attributes))
}

fn unreadable(source: &Arc<Source>, error: &Error, is_closed: bool) -> Problem {
    let text = source.text.trim_end();
    if matches!(error, Error::DtdDetected) {
        return sniff::not_a_list(&source.name, "XML with a document type");
    }
    let ends_early = matches!(
        error,
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode
    );
    if ends_early || (!is_closed && !text.ends_with('>')) {
        return cut_short(&source.name, "the XML stops before its end")
            .at(source.place(text.len()..text.len()));
    }
    let position = error.pos();
    let line: usize = text
        .split_inclusive('\n')
        .take((position.row as usize).saturating_sub(1))
        .map(str::len)
        .sum();
    let column: usize = text[line..]
        .chars()
        .take((position.col as usize).saturating_sub(1))
        .map(char::len_utf8)
        .sum();
    damaged(
        source,
        &words::shorten(&words::tidy(&error.to_string()), 120),
    )
    .at(source.place(line + column..line + column))
}

fn damaged(source: &Source, fault: &str) -> Problem {
    Problem::error(format!("{} is damaged XML: {fault}", source.name)).hint("export the list again")
}

impl Element for Node<'_, '_> {
    fn field(&self, key: &str) -> Option<Cow<'_, str>> {
        self.attribute(key).map(Cow::from)
    }

    fn content(&self) -> Option<Cow<'_, str>> {
        self.text().map(Cow::from)
    }

    fn group(&self, key: &str) -> Vec<Self> {
        let groups = self
            .children()
            .filter(|child| child.tag_name().name() == key);
        groups
            .flat_map(|group| group.children())
            .filter(Node::is_element)
            .collect()
    }

    fn at(&self) -> At {
        Some(self.range())
    }
}
