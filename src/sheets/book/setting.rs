//! A story that is too long for the cover, and the worlds that have notes.

use serde::Serialize;

use crate::rules::Icon;
use crate::sheets::kit::Sheet;
use crate::sheets::map::{self, Plate};
use crate::sheets::view::View;
use crate::words::story::Snapshot;

#[derive(Serialize)]
struct Setting<'a> {
    story: &'a [String],
    figure: Option<Plate>,
    worlds: Vec<NotedWorld<'a>>,
}

#[derive(Serialize)]
struct NotedWorld<'a> {
    icon: Icon,
    name: &'a str,
    /// As in "D1 · Throne world · home of Ann".
    about: String,
    note: &'a str,
}

pub fn sheet(view: &View<'_>, story: &[String]) -> Option<Sheet> {
    let campaign = view.campaign;
    let noted = |space| {
        let note = view.map.space(space).note.as_deref()?;
        let kind = view.state.kind(space);
        let native = campaign.players.iter().find(|own| own.lives_at(space));
        let home = native.map(|own| format!(" · home of {}", own.name));
        Some(NotedWorld {
            icon: kind.icon,
            name: view.map.label(space),
            about: format!(
                "{} · {}{}",
                view.hex(space),
                kind.name,
                home.unwrap_or_default()
            ),
            note,
        })
    };
    let worlds: Vec<NotedWorld<'_>> = view.state.map.ids().filter_map(noted).collect();
    if story.is_empty() && worlds.is_empty() {
        return None;
    }
    let room = (view.page.width(), view.page.height() * 0.6);
    let setting = Setting {
        story,
        figure: (!worlds.is_empty())
            .then(|| map::figure(view, &Snapshot::first(view.outcome), &[], room)),
        worlds,
    };
    Some(Sheet::new("setting", "The setting", &setting))
}
