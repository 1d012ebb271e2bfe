//! Order forms, two to a page.

use serde::Serialize;

use super::kit::Sheet;
use super::view::View;
use crate::campaign::PlayerId;

#[derive(Serialize)]
struct FormPage<'a, F> {
    first: bool,
    forms: &'a [F],
    /// For the other half of the page, if that would be blank.
    spare: Option<F>,
}

/// A form for each of `players`, and then the spare ones, which are nobody's.
pub fn sheets<F: Serialize>(
    view: &View<'_>,
    template: &'static str,
    players: Vec<PlayerId>,
    form: impl Fn(Option<PlayerId>) -> F,
) -> Vec<Sheet> {
    let spares = std::iter::repeat_n(None, view.options.spare);
    let bearers = players.into_iter().map(Some).chain(spares);
    let forms: Vec<F> = bearers.map(&form).collect();
    let page = |(index, forms): (usize, &[F])| {
        let has_room = forms.len() == 1 && view.options.player.is_none();
        let page = FormPage {
            first: index == 0,
            forms,
            spare: has_room.then(|| form(None)),
        };
        Sheet::new(template, "Orders", &page)
    };
    forms.chunks(2).enumerate().map(page).collect()
}
