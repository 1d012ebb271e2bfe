//! BattleScribe's `.ros`.

use std::borrow::Cow;
use std::sync::Arc;

use roxmltree::{Document, Error, Node};

use super::tree::Element;
use crate::import::draft::At;
use crate::import::{ArmyList, cut_short, sniff, words};
use crate::problem::{Problem, Source};

/// The parser compares each attribute of an element with every other.
const MOST_ATTRIBUTES: usize = 1_000;

pub fn read(source: &Arc<Source>) -> Result<ArmyList, Problem> {
    // Pasted text often gains a blank first line, which XML forbids before its declaration.
    let source = &Source::new(&source.name, source.text.trim());
    let name = &source.name;
    if (source.text.split('<')).any(|tag| tag.matches('=').nth(MOST_ATTRIBUTES).is_some()) {
        return Err(crate::import::too_many(
            name,
            MOST_ATTRIBUTES,
            "attributes in an element",
        ));
    }
    let document = Document::parse(&source.text).map_err(|error| unreadable(source, &error))?;
    let root = document.root_element();
    match root.tag_name().name() {
        "roster" => super::read(source, &root, "BattleScribe roster"),
        other => {
            let what = format!("XML that starts with <{}>", words::excerpt(other));
            Err(sniff::no_roster(name, other, &what))
        }
    }
}

fn unreadable(source: &Arc<Source>, error: &Error) -> Problem {
    let name = &source.name;
    let ends_early = matches!(
        error,
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode
    );
    if matches!(error, Error::DtdDetected) {
        sniff::not_a_list(name, "XML with a document type")
    } else if ends_early || !source.text.ends_with('>') {
        cut_short(name, "the XML stops before its end")
    } else {
        super::damaged(source, "XML", error, error.pos().row as usize)
    }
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
