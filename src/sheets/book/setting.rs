//! A story that is too long for the cover, the map, and the worlds that have notes.

use serde::Serialize;

use crate::campaign::PlayerId;
use crate::rules::Icon;
use crate::sheets::kit::Sheet;
use crate::sheets::map::Plate;
use crate::sheets::view::View;
use crate::words::story::Snapshot;

#[derive(Serialize)]
struct Setting<'a> {
    story: &'a [String],
    figure: Option<Plate>,
    /// Those whose marks are on it.
    holders: Vec<PlayerId>,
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
        let native = campaign
            .players
            .iter()
            .find(|native| native.lives_at(space));
        let home = native.map(|native| format!(" · home of {}", native.name));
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
    if story.is_empty() && !campaign.has_map() {
        return None;
    }
    let share = if worlds.is_empty() { 0.86 } else { 0.6 };
    let room = (view.page.width(), view.page.height() * share);
    let mut named = Vec::from_iter(view.map.ids());
    named.retain(|&space| noted(space).is_some());
    let first = Snapshot::first(view.outcome);
    let setting = Setting {
        story,
        figure: (campaign.has_map()).then(|| {
            view.rules
                .rule_set
                .map_figure(view, &first, &[], &named, room)
        }),
        holders: campaign
            .contenders()
            .filter(|&holder| first.owners.contains(&Some(holder)))
            .collect(),
        worlds,
    };
    Some(Sheet::new("setting", "The setting", &setting))
}
