//! Problems, with each remedy in words as well as in data.

use schemars::JsonSchema;
use serde::Serialize;
use warledger::{Place, Problem, Problems, Remedy};

pub type Reply<T> = Result<T, Problems>;

#[derive(Serialize, JsonSchema)]
pub struct Notice {
    is_error: bool,
    message: String,
    place: Option<Place>,
    hints: Vec<String>,
    remedies: Vec<Offer>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "WordedRemedy")]
struct Offer {
    remedy: Remedy,
    words: String,
}

pub fn notices<'p>(problems: impl IntoIterator<Item = &'p Problem>) -> Vec<Notice> {
    let offer = |remedy: &Remedy| Offer {
        remedy: remedy.clone(),
        words: remedy.to_string(),
    };
    let notice = |problem: &Problem| Notice {
        is_error: problem.is_error(),
        message: problem.message.clone(),
        place: problem.place.clone(),
        hints: problem.hints.clone(),
        remedies: problem.remedies.iter().map(offer).collect(),
    };
    problems.into_iter().map(notice).collect()
}
