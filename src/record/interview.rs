//! One task's questions: taking each answer from the script, or halting to have it asked.

use super::answer::{Answer, Answered, Origin};
use super::bookmark::Bookmark;
use super::draft::Draft;
use super::query::{Choices, Query};
use super::question::{Choice, Input, Part, Question, Topic};
use super::script::{Label, Script, Stored};
use super::task::{Job, Task};
use crate::campaign::PlayerId;
use crate::dice::Dice;
use crate::problem::{Problem, Problems};
use crate::rules::Roller;

/// Why a task did not reach its end.
pub enum Halt {
    Ask(Box<Question>),
    /// The last answer cannot stand.
    Refused(Problems),
    /// This is done first, and then the task is begun again.
    Detour(Task),
    /// The answer at this position is to be changed.
    Revisit(usize),
}

pub type Asked<T = ()> = Result<T, Halt>;

impl From<Problems> for Halt {
    fn from(problems: Problems) -> Self {
        Self::Refused(problems)
    }
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem.into())
    }
}

/// What "something else happened" may turn out to be.
#[derive(Clone)]
enum Instead<T> {
    Value(T),
    Detour(Task),
    Revisit(usize),
}

pub struct Interview<'i> {
    pub at: Bookmark,
    pub topic: Topic,
    /// The position of the step in hand, if the task is about one.
    pub step: Option<usize>,
    pub script: &'i mut Script,
    /// The answer that has just come in.
    pub fresh: &'i mut Option<Answer>,
    pub dice: &'i mut Dice,
    /// The next questions are rolled for without asking.
    pub rolls_on: bool,
}

impl Interview<'_> {
    /// A copy, so that a task can look at one draft while it makes the next.
    pub fn draft(&self) -> Draft {
        self.at.draft.clone()
    }

    /// `tasks` come next, in their order and on the present topic and step.
    pub fn then(&mut self, tasks: impl IntoIterator<Item = Task>) {
        let jobs = tasks.into_iter().map(|task| self.job(task)).collect();
        self.schedule(jobs);
    }

    pub fn job(&self, task: Task) -> Job {
        Job {
            task,
            topic: self.topic.clone(),
            step: self.step,
        }
    }

    pub fn schedule(&mut self, jobs: Vec<Job>) {
        self.at.agenda.extend(jobs.into_iter().rev());
    }

    pub fn turn_to(&mut self, part: Part, heading: impl Into<String>) {
        self.topic = Topic {
            part,
            heading: heading.into(),
            count: self.topic.count,
            ..Topic::default()
        };
    }

    /// As in "Ann's orders".
    pub fn turn_to_paper(&mut self, part: Part, player: PlayerId, paper: &str) {
        let who = self.at.draft.campaign.player(player).to_owned();
        self.turn_to(part, format!("{who}'s {paper}"));
        self.topic.player = Some(who);
    }

    /// Tells what followed from the last answer.
    pub fn say(&mut self, sentence: String) {
        if let Some(last) = self.at.answered.last_mut() {
            last.effects.push(sentence);
        }
    }

    pub fn was_rolled(&self) -> bool {
        let last = self
            .at
            .answered
            .iter()
            .rfind(|last| last.origin != Origin::Assumed);
        last.is_some_and(|last| last.origin == Origin::Rolled)
    }

    pub fn may_roll(&self) -> bool {
        self.at.draft.wording().rules.dice == Roller::Resolver
    }

    pub fn ask<'q, T: Clone + 'q>(&mut self, mut query: Query<'q, T>) -> Asked<T> {
        let position = self.at.answered.len();
        if let Some(value) = self.put(&mut query)? {
            return Ok(value);
        }
        let ways = self.ways_out(position, query.others);
        let mut menu = Query::one_of("What happened instead?", ways).with_nothing_else();
        match self.put(&mut menu)?.unwrap_or(Instead::Revisit(position)) {
            Instead::Value(value) => Ok(value),
            Instead::Detour(task) => Err(Halt::Detour(task)),
            Instead::Revisit(position) => Err(Halt::Revisit(position)),
        }
    }

    /// For the question at `position`.
    fn ways_out<T>(&self, position: usize, others: Choices<T>) -> Choices<Instead<T>> {
        let earlier = &self.at.answered[..position];
        let since = earlier
            .iter()
            .rposition(|answered| answered.origin != Origin::Assumed);
        let mut ways = Vec::new();
        if let Some((rolled_at, name)) = &self.at.latest_trait
            && (since == Some(*rolled_at) || earlier[*rolled_at].topic == self.topic)
        {
            let again = Choice::named(format!("{name} cannot apply: roll again"));
            ways.push((again, Instead::Revisit(*rolled_at)));
        }
        let first_assumed = since.map_or(0, |since| since + 1);
        for (index, assumed) in earlier.iter().enumerate().skip(first_assumed) {
            let choice = Choice::named(format!("not as assumed: {assumed}"));
            let choice = choice.with_detail(&assumed.topic.heading);
            ways.push((choice, Instead::Revisit(index)));
        }
        let others = others.into_iter();
        ways.extend(others.map(|(choice, value)| (choice, Instead::Value(value))));
        let adjust = Choice::named("adjust a world, a score or a unit");
        ways.push((adjust, Instead::Detour(Task::Adjust)));
        ways.push((Choice::named("write a note"), Instead::Detour(Task::Note)));
        ways
    }

    /// `None` if something else happened.
    fn put<'q, T: Clone + 'q>(&mut self, query: &mut Query<'q, T>) -> Asked<Option<T>> {
        query.question.topic = self.topic.clone();
        query.question.can_roll = query.roll.is_some() && self.may_roll();
        let question = &query.question;
        let is_list = matches!(question.input, Input::OneOf { .. } | Input::Space { .. });
        if is_list && question.input.choices().is_empty() && question.skip.is_none() {
            let message = format!("there is nothing to choose for \"{}\"", question.prompt);
            return Err(Problem::error(message).into());
        }
        let read = |answer: &Answer| match answer {
            Answer::SomethingElse if question.can_be_something_else => {
                Ok((None, "something else happened".to_owned()))
            }
            _ => (query.read)(answer).map(|(value, words)| (Some(value), words)),
        };
        let position = self.at.answered.len();
        let label = Label::of(question);
        let fits = |stored: &Stored| stored.label == label && read(&stored.answer).is_ok();
        if !self.script.given.get(position).is_some_and(fits) {
            self.script.keep_from(position);
            let (answer, origin) = self.next_answer(query, |answer| read(answer).is_ok())?;
            self.script.given.push(Stored {
                label,
                answer,
                origin,
            });
        }
        let Stored { answer, origin, .. } = self.script.given[position].clone();
        let (value, words) = read(&answer)?;
        self.at.answered.push(Answered {
            topic: question.topic.clone(),
            prompt: question.prompt.clone(),
            words,
            answer,
            origin,
            effects: Vec::new(),
        });
        Ok(value)
    }

    /// For a question that the script has not reached before.
    fn next_answer<'q, T: Clone + 'q>(
        &mut self,
        query: &Query<'q, T>,
        fits: impl Fn(&Answer) -> bool,
    ) -> Asked<(Answer, Origin)> {
        let question = &query.question;
        let is_insisted = self.script.insists_at == Some(self.at.answered.len());
        let roll = (self.rolls_on && question.can_roll && !is_insisted).then_some(Answer::Roll);
        match self.fresh.take().or(roll) {
            Some(Answer::Roll) => {
                let roll = query.roll.as_ref().filter(|_| question.can_roll);
                let face = roll.and_then(|roll| roll(self.dice));
                let face = face.ok_or_else(|| Problem::error("this cannot be rolled for you"))?;
                return Ok((face, Origin::Rolled));
            }
            Some(answer) => return Ok((answer, Origin::Given)),
            None => {}
        }
        if !is_insisted {
            let kept = self.script.take_kept(&Label::of(question));
            if let Some(kept) = kept.filter(|kept| fits(&kept.answer)) {
                return Ok((kept.answer, kept.origin));
            }
            if let Some(only) = query.only_answer() {
                return Ok((only, Origin::Assumed));
            }
        }
        Err(Halt::Ask(Box::new(question.clone())))
    }
}
