//! A cover's list of what follows it, from the bookmarks of those pages.

use serde_json::{Value, json};
use typst::introspection::Tag;
use typst::layout::{Frame, FrameItem};
use typst::model::HeadingElem;
use typst_layout::Page;

/// `first` is the number of the first of `pages`.
pub fn of<'a>(pages: impl Iterator<Item = &'a Page>, first: usize) -> Value {
    let mut entries = Vec::new();
    for (page, number) in pages.zip(first..) {
        let mut titles = Vec::new();
        bookmarks(&page.frame, &mut titles);
        entries.extend(
            titles
                .iter()
                .map(|title| json!({ "title": title, "page": number })),
        );
    }
    entries.into()
}

fn bookmarks(frame: &Frame, found: &mut Vec<String>) {
    for (_, item) in frame.items() {
        match item {
            FrameItem::Group(group) => bookmarks(&group.frame, found),
            FrameItem::Tag(Tag::Start(element, _)) => {
                let heading = element.to_packed::<HeadingElem>();
                found.extend(heading.map(|heading| heading.body.plain_text().to_string()));
            }
            _ => {}
        }
    }
}
