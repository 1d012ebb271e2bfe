//! Entering a night, one move at a time.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warledger::{Answer, Answered, Dice, MapPicture, Origin, Part, Problem, Question, Recording};

use crate::changing::Changed;
use crate::files::{CampaignFile, Shelf};
use crate::notice::Reply;
use crate::reading::chart_of;

/// All that is needed to take a night up again.
#[derive(Deserialize, JsonSchema)]
pub struct NightAt {
    /// As it was when the night began.
    file: CampaignFile,
    /// The settled turn that is being corrected.
    correcting: Option<usize>,
    /// Without it, the night begins.
    progress: Option<String>,
    /// The position of the question in view, which is an earlier one while an answer is being changed.
    answered: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "kind", content = "value", rename_all = "snake_case")]
enum Move {
    Look,
    Answer(Answer),
    Back,
    Revisit(usize),
    /// The turn stays open, or the correction is dropped.
    Stop,
}

#[derive(Deserialize, JsonSchema)]
pub struct NightRequest {
    at: NightAt,
    step: Move,
    seed: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct NightReply {
    view: NightView,
    ended: Option<Changed>,
}

#[derive(Serialize, JsonSchema)]
struct NightView {
    turn_label: String,
    parts: Vec<NamedPart>,
    question: Option<Question>,
    answered: Vec<Answered>,
    previous: Option<Answer>,
    can_go_back: bool,
    is_closed: bool,
    progress: String,
    /// The campaign with the night so far.
    text: String,
}

#[derive(Serialize, JsonSchema)]
struct NamedPart {
    part: Part,
    name: &'static str,
}

fn progress_of(recording: &Recording) -> String {
    serde_json::to_string(&recording.progress()).unwrap_or_default()
}

fn view(file: &CampaignFile, recording: &Recording) -> NightView {
    let named = |part: Part| NamedPart {
        part,
        name: part.name(),
    };
    let answered = recording.answered();
    let has_given = answered.iter().any(|one| one.origin != Origin::Assumed);
    NightView {
        turn_label: recording.turn_label(),
        parts: recording.parts().into_iter().map(named).collect(),
        question: recording.question().cloned(),
        answered: answered.to_vec(),
        previous: recording.previous().cloned(),
        can_go_back: has_given || recording.previous().is_some(),
        is_closed: recording.is_closed(),
        progress: progress_of(recording),
        text: file.holding(recording.draft().text()),
    }
}

fn take_up(shelf: &mut Shelf, at: &NightAt, seed: u64) -> Reply<Recording> {
    let is_it = |(file, recording): &mut (CampaignFile, Recording)| {
        *file == at.file
            && at.answered == Some(recording.answered().len())
            && at.progress == Some(progress_of(recording))
    };
    if let Some((_, recording)) = shelf.recording.take_if(is_it) {
        return Ok(recording);
    }
    let journal = shelf.open(&at.file)?;
    let dice = Dice::seeded(seed);
    let mut recording = match (&at.progress, at.correcting) {
        (Some(progress), _) => {
            let progress = serde_json::from_str(progress)
                .map_err(|_| Problem::error("the stored answers are from another version"))?;
            journal.resume(&progress, dice)?
        }
        (None, Some(turn)) => journal.correct(turn, dice)?,
        (None, None) => journal.record(dice)?,
    };
    if let Some(position) = at.answered {
        recording.revisit(position);
    }
    Ok(recording)
}

pub fn night(shelf: &mut Shelf, request: NightRequest) -> Reply<NightReply> {
    let NightRequest { at, step, seed } = request;
    let mut recording = take_up(shelf, &at, seed)?;
    let is_stopped = matches!(step, Move::Stop);
    let mut refusal = None;
    match step {
        Move::Answer(answer) => refusal = recording.answer(answer).err(),
        Move::Back => _ = recording.back(),
        Move::Revisit(position) => _ = recording.revisit(position),
        Move::Look | Move::Stop => {}
    }
    let view = view(&at.file, &recording);
    let ended = if is_stopped || view.question.is_none() {
        Some(Changed::new(&at.file, &recording.finish()?))
    } else {
        shelf.recording = Some((at.file, recording));
        None
    };
    refusal.map_or(Ok(NightReply { view, ended }), Err)
}

/// The map as the question in view finds it.
pub fn night_chart(shelf: &mut Shelf, request: NightChartRequest) -> Reply<MapPicture> {
    let NightChartRequest { at, seed } = request;
    let recording = take_up(shelf, &at, seed)?;
    let journal = recording.journal();
    shelf.recording = Some((at.file, recording));
    chart_of(&journal, None)
}

/// The seed is for the night's later rolls, should it have to be taken up again.
#[derive(Deserialize, JsonSchema)]
pub struct NightChartRequest {
    at: NightAt,
    seed: u64,
}
