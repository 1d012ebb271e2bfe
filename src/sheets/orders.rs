//! Order forms, two to a page.

use serde::Serialize;

use super::kit::Sheet;
use super::name::SheetName;
use super::view::{View, is_tall};
use super::{conquest, stellar};
use crate::campaign::PlayerId;
use crate::play::InPlay;

#[derive(Serialize)]
struct FormPage<'a, F> {
    first: bool,
    forms: &'a [Half<F>],
}

#[derive(Serialize)]
struct Half<F> {
    #[serde(flatten)]
    form: F,
    /// It may not fit a page, and must be allowed to break.
    tall: bool,
}

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let is_wanted = |&player: &PlayerId| {
        !view.is_dated()
            || view.is_asked_for(SheetName::Orders)
            || view
                .state
                .conquest()
                .is_none_or(|conquest| conquest.plan(player).is_none())
    };
    let bearers = view
        .addressees()
        .into_iter()
        .filter(is_wanted)
        .map(Some)
        .chain(std::iter::repeat_n(None, view.options.spare));
    match view.state.rule_set() {
        InPlay::Conquest(own) => pages(
            view,
            conquest::orders::template(view),
            bearers.map(|player| conquest::orders::form(view, own, player)),
        ),
        InPlay::Stellar(own) => pages(
            view,
            "orders-stellar",
            bearers.map(|player| stellar::orders::form(view, own, player)),
        ),
    }
}

fn pages<F: Serialize>(
    view: &View<'_>,
    template: &'static str,
    forms: impl Iterator<Item = F>,
) -> Vec<Sheet> {
    let crowded = view
        .state
        .playing()
        .any(|player| view.campaign.player(player).chars().count() > 60);
    let half = |form| Half {
        tall: crowded || is_tall(&form, 4500),
        form,
    };
    let halves: Vec<Half<F>> = forms.map(half).collect();
    let page = |(index, forms)| {
        Sheet::new(
            template,
            "Orders",
            &FormPage {
                first: index == 0,
                forms,
            },
        )
    };
    halves.chunks(2).enumerate().map(page).collect()
}
