//! The chronicle: the victor, each turn's map and news, and the roll of honour.

mod honours;
mod turns;
mod victor;

use super::kit::Sheet;
use super::view::View;
use crate::words::story;

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let news = story::all(view.outcome);
    let mut sheets = vec![victor::sheet(view)];
    sheets.extend(turns::sheets(view, &news));
    sheets.push(honours::sheet(view));
    sheets.into_iter().map(Sheet::timeless).collect()
}
