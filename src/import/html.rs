//! A web page as a text list.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// BattleScribe nests its units in a list of forces and a list of roles.
const UNIT_DEPTH_IN_BATTLESCRIBE: usize = 3;
/// No list is nested deeper, and the bound keeps the indents small.
const DEEPEST: usize = 8;

#[derive(Default)]
struct Page {
    lines: Vec<String>,
    /// The line so far, and what goes before it.
    line: String,
    prefix: String,
    /// How many lists are open.
    depth: usize,
    is_battlescribe: bool,
    is_preformatted: bool,
    is_hidden: bool,
}

pub fn text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page {
        is_battlescribe: html.contains("class=\"battlescribe\""),
        ..Page::default()
    };
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => page.tag(&tag.name, true),
            Token::EndTag(tag) => page.tag(&tag.name, false),
            Token::String(text) if !page.is_hidden => page.line += &String::from_utf8_lossy(&text),
            _ => {}
        }
    }
    page.end_line();
    page.lines.join("\n")
}

impl Page {
    fn tag(&mut self, name: &[u8], opens: bool) {
        match name {
            b"style" | b"script" | b"title" => self.is_hidden = opens,
            // A tab would be lost with the other white space.
            b"td" | b"th" if !opens => self.line.push('\0'),
            b"br"
            | b"p"
            | b"div"
            | b"li"
            | b"tr"
            | b"pre"
            | b"ul"
            | b"ol"
            | [b'h', b'1'..=b'6'] => self.end_line(),
            _ => {}
        }
        match (name, opens) {
            (b"pre", _) => self.is_preformatted = opens,
            (b"ul" | b"ol", true) => self.depth += 1,
            (b"ul" | b"ol", false) => self.depth = self.depth.saturating_sub(1),
            (b"li", true) if self.levels_inside_unit() > 0 => self.prefix = "• ".to_owned(),
            // As in its text export: "+++" for the title, "++" for a force and "+" for a role.
            ([b'h', level @ b'1'..=b'3'], true) if self.is_battlescribe => {
                self.prefix = "+".repeat(usize::from(b'4' - level));
            }
            _ => {}
        }
    }

    fn levels_inside_unit(&self) -> usize {
        let unit_depth = if self.is_battlescribe {
            UNIT_DEPTH_IN_BATTLESCRIBE
        } else {
            1
        };
        self.depth.min(DEEPEST).saturating_sub(unit_depth)
    }

    fn end_line(&mut self) {
        let mut line = std::mem::take(&mut self.line);
        if !self.is_preformatted {
            line = line.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        }
        if line.is_empty() {
            return;
        }
        let line = line.replace('\0', "\t");
        let indent = "    ".repeat(self.levels_inside_unit());
        let prefix = std::mem::take(&mut self.prefix);
        self.lines.push(match prefix.chars().next() {
            Some('+') => format!("{prefix} {line} {prefix}"),
            Some(_) => format!("{}{prefix}{line}", &indent[indent.len().min(4)..]),
            None => format!("{indent}{line}"),
        });
    }
}
