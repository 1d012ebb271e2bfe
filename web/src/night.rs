//! Entering a night: its forms, and one box filled at a time.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warledger::{Answer, Dice, Form, MapPicture, Problem, Recording};

use crate::changing::Changed;
use crate::files::{CampaignFile, Shelf};
use crate::notice::Reply;
use crate::reading::chart_of;

/// All that is needed to take a night up again.
#[derive(Clone, PartialEq, Deserialize, JsonSchema)]
pub struct NightAt {
    /// With the night so far.
    file: CampaignFile,
    /// The settled turn that is being corrected.
    correcting: Option<usize>,
    /// What the last view gave. Without it, the night begins.
    progress: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
struct Filling {
    key: String,
    answer: Answer,
}

#[derive(Deserialize, JsonSchema)]
pub struct NightRequest {
    at: NightAt,
    /// Without it, the night is only looked at.
    fill: Option<Filling>,
    seed: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct NightReply {
    view: NightView,
    /// What followed from the answer, as sentences.
    news: Vec<String>,
    ended: Option<Changed>,
}

#[derive(Serialize, JsonSchema)]
struct NightView {
    turn_label: String,
    parts: Vec<&'static str>,
    forms: Vec<NightForm>,
    is_closed: bool,
    /// `progress` holds answers that `text` lacks.
    has_unwritten_answers: bool,
    progress: String,
    /// The campaign with the night so far.
    text: String,
}

#[derive(Serialize, JsonSchema)]
struct NightForm {
    #[serde(flatten)]
    form: Form,
    is_finished: bool,
}

fn view(file: &CampaignFile, recording: &Recording) -> NightView {
    let shown = |form: &Form| NightForm {
        is_finished: form.is_finished(),
        form: form.clone(),
    };
    NightView {
        turn_label: recording.turn_label(),
        parts: recording.parts(),
        forms: recording.forms().iter().map(shown).collect(),
        is_closed: recording.is_closed(),
        has_unwritten_answers: recording.has_unwritten_answers(),
        progress: serde_json::to_string(&recording.progress()).unwrap_or_default(),
        text: file.holding(recording.draft().text()),
    }
}

fn take_up(shelf: &mut Shelf, at: &NightAt, seed: u64) -> Reply<Recording> {
    let journal = shelf.open(&at.file)?;
    let dice = Dice::seeded(seed);
    match (&at.progress, at.correcting) {
        (Some(progress), _) => {
            let progress = serde_json::from_str(progress)
                .map_err(|_| Problem::error("the stored answers are from another version"))?;
            journal.resume(&progress, dice)
        }
        (None, Some(turn)) => journal.correct(turn, dice),
        (None, None) => journal.record(dice),
    }
}

pub fn night(shelf: &mut Shelf, request: NightRequest) -> Reply<NightReply> {
    let NightRequest { mut at, fill, seed } = request;
    let mut recording = match shelf.recording.take_if(|(shelved, _)| *shelved == at) {
        Some((_, recording)) => recording,
        None => take_up(shelf, &at, seed)?,
    };
    let news = match fill {
        Some(Filling { key, answer }) => recording.fill(&key, answer)?,
        None => Vec::new(),
    };
    let view = view(&at.file, &recording);
    if recording.has_ended() {
        let ended = Some(Changed::new(&at.file, &recording.finish()?));
        return Ok(NightReply { view, news, ended });
    }
    at.file.text.clone_from(&view.text);
    at.progress = Some(view.progress.clone());
    shelf.recording = Some((at, recording));
    Ok(NightReply {
        view,
        news,
        ended: None,
    })
}

/// The map as the answers so far leave it.
pub fn night_chart(shelf: &mut Shelf, at: NightAt) -> Reply<MapPicture> {
    let journal = match &shelf.recording {
        Some((shelved, recording)) if *shelved == at => recording.journal(),
        // A later answer has overtaken this call. A picture rolls nothing, so any seed will do.
        _ => take_up(shelf, &at, 0)?.journal(),
    };
    chart_of(&journal, None)
}
