//! One student at a set: which question is on screen, and what has been chosen in it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::answers::MAX_CHARACTERS;
use super::{Answers, Given, Item, Options, Set, plain_id};
use crate::kernel::problem::{Figure, Key, Problem};
use crate::kernel::{Arg, Message, Replay, msg};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PracticeCommand {
    Student(String),
    /// Goes back to asking for an ID.
    Leave,
    Name(String),
    Choose(usize),
    Type(String),
    Check,
    /// The verdict of one of the instructor's exercises, with its game.
    Exercise {
        answer: String,
        correct: bool,
        replay: String,
    },
    /// The first one only asks whether it is meant.
    GiveUp,
    Next,
    Review(usize),
    NewRound,
}

pub(crate) struct Practice {
    pub(crate) set: Set,
    /// The page has said who the student is.
    is_fixed: bool,
    /// `None` until there is an ID.
    pub(crate) answers: Option<Answers>,
    /// The question on screen. One past the last is the total.
    shown: usize,
    problem: Option<Problem>,
    /// The answer that has not been checked yet.
    draft: String,
    is_giving_up: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PracticeView {
    title: Message,
    /// Each question's heading, and its verdict once it has one.
    questions: Vec<(Arg, Option<bool>)>,
    shown: usize,
    /// How many of them are dealt, and so have a working.
    dealt: usize,
    is_giving_up: bool,
    can_leave: bool,
    name: String,
    pub(crate) total: Option<PracticeTotal>,
    pub(super) problem: Option<ProblemView>,
    #[tsify(type = "[string, string][] | undefined")]
    exercise: Option<Options>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct PracticeTotal {
    practice: String,
    student: String,
    pub(crate) round: u32,
    pub(crate) answered: usize,
    pub(crate) score: usize,
    total: usize,
    pub(crate) best: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct ProblemView {
    prompt: Message,
    givens: Vec<Message>,
    description: Message,
    aspect: f32,
    #[tsify(type = "'one' | 'all' | 'number' | 'chance'")]
    input: &'static str,
    choices: Vec<ChoiceView>,
    /// What has been typed or chosen.
    given: Arg,
    /// Only once it is answered.
    pub(super) solution: Option<(Message, Vec<Message>)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ChoiceView {
    label: Arg,
    /// Its left, top, width and height, as shares of the figure.
    area: Option<[f32; 4]>,
    is_chosen: bool,
    /// Only once it is answered.
    is_right: Option<bool>,
}

fn clipped(text: &str) -> String {
    text.chars().take(MAX_CHARACTERS).collect()
}

impl Practice {
    pub(crate) fn new(set: Set, student: Option<&str>) -> Result<Self, Message> {
        let student = student.filter(|student| !student.trim().is_empty());
        let answers = student.map(|student| Answers::new(&set, student)).transpose()?;
        let (is_fixed, draft) = (answers.is_some(), String::new());
        let mut practice =
            Self { set, is_fixed, answers, shown: 0, problem: None, draft, is_giving_up: false };
        practice.show(0);
        Ok(practice)
    }

    /// Goes on from saved answers, at the working of the last one or at the total.
    pub(crate) fn load(&mut self, text: &str) -> Result<(), Message> {
        let mut loaded = Answers::read(text)?;
        loaded.check(&self.set)?;
        Answers::new(&self.set, &loaded.student)?;
        let is_other = |own: &Answers| plain_id(&own.student) != plain_id(&loaded.student);
        if self.is_fixed && self.answers.iter().any(is_other) {
            return Err(msg!("set-error-other-student"));
        }
        loaded.exercises = self.set.digest();
        loaded.judge_anew(&self.set);
        let count = self.answers.insert(loaded).count();
        self.show(if count == self.set.len() { count } else { count.saturating_sub(1) });
        Ok(())
    }

    fn show(&mut self, index: usize) {
        (self.shown, self.draft, self.is_giving_up) = (index, String::new(), false);
        let answers = self.answers.as_ref().filter(|_| index < self.set.len());
        self.problem = match answers.map(|own| self.set.item(&own.student, own.round, index)) {
            Some(Item::Dealt(problem)) => Some(problem),
            _ => None,
        };
    }

    fn given(&self) -> Option<&Given> {
        self.answers.as_ref()?.answers.get(self.shown)
    }

    /// One that does not apply now does nothing, so a double click cannot answer twice.
    pub(crate) fn handle(&mut self, command: PracticeCommand) -> Result<(), Message> {
        use PracticeCommand::*;
        let Some(answers) = &mut self.answers else {
            if let Student(student) = command {
                self.answers = Some(Answers::new(&self.set, &student)?);
                self.show(0);
            }
            return Ok(());
        };
        let (count, length) = (answers.count(), self.set.len());
        let is_open = self.shown == count && count < length;
        match (command, &self.problem) {
            (Leave, _) if !self.is_fixed => (self.answers, self.problem) = (None, None),
            (Name(name), _) => answers.name = clipped(&name),
            (Choose(index), Some(problem)) if is_open => {
                self.draft = chosen_with(&problem.key, &self.draft, index);
            }
            (Type(text), Some(problem)) if is_open && problem.key.choices().is_empty() => {
                self.draft = clipped(&text);
            }
            (Check, Some(problem)) if is_open => {
                let (correct, answer) = (problem.key.judge(&self.draft)?, self.draft.trim().into());
                answers.answers.push(Given { answer, correct, ..Given::default() });
            }
            (Exercise { answer, correct, replay }, None) if is_open => {
                let actions = Replay::parse(&replay)?.actions;
                answers.answers.push(Given { answer, correct, actions });
            }
            (GiveUp, None) if !self.is_giving_up => self.is_giving_up = true,
            (GiveUp, None) if is_open => answers.answers.push(Given::default()),
            (Next, _) if self.shown < count => self.show(count),
            (Review(index), _) if index < count => self.show(index),
            (NewRound, _) if count == length => {
                answers.begin_round();
                self.show(0);
            }
            _ => {}
        }
        Ok(())
    }

    /// With whether it shows the working.
    pub(crate) fn figure(&self) -> Option<(&dyn Figure, bool)> {
        Some((&*self.problem.as_ref()?.figure, self.given().is_some()))
    }

    pub(crate) fn view(&self) -> PracticeView {
        let (set, answers) = (&self.set, self.answers.as_ref());
        let verdict = |index| Some(answers?.answers.get::<usize>(index)?.correct);
        let total = |own: &Answers| PracticeTotal {
            practice: set.name.clone(),
            student: own.student.clone(),
            round: own.round,
            answered: own.count(),
            score: own.score(),
            total: set.len(),
            best: own.best(),
        };
        let own = self.shown.checked_sub(set.dealt()).filter(|_| answers.is_some());
        PracticeView {
            title: set.title(),
            questions: (0..set.len()).map(|index| (set.heading(index), verdict(index))).collect(),
            shown: self.shown,
            dealt: set.dealt(),
            is_giving_up: self.is_giving_up,
            can_leave: !self.is_fixed,
            name: answers.map(|own| own.name.clone()).unwrap_or_default(),
            total: answers.map(total),
            problem: self.problem.as_ref().map(|problem| self.problem_view(problem)),
            exercise: own.and_then(|index| set.exercises.get(index).cloned()),
        }
    }

    fn problem_view(&self, problem: &Problem) -> ProblemView {
        let (key, is_answered) = (&problem.key, self.given().is_some());
        let answer = self.given().map_or(&self.draft, |given| &given.answer);
        let choices = key.choices().iter().map(|choice| ChoiceView {
            label: choice.label.clone(),
            area: choice.area.map(|(center, size)| {
                let corner = center - size * 0.5;
                [corner.x, corner.y, size.x, size.y]
            }),
            is_chosen: answer.split(' ').any(|name| name == choice.name),
            is_right: is_answered.then_some(choice.is_right),
        });
        ProblemView {
            prompt: problem.prompt.clone(),
            givens: problem.givens.clone(),
            description: problem.description.clone(),
            aspect: problem.figure.aspect(),
            input: match key {
                Key::One(_) => "one",
                Key::All(_) => "all",
                Key::Number(_) => "number",
                Key::Chance(_) => "chance",
            },
            choices: choices.collect(),
            given: key.read_out(answer),
            solution: is_answered.then(|| (key.in_words(), problem.working.clone())),
        }
    }
}

/// The answer after a click on a choice.
fn chosen_with(key: &Key, draft: &str, index: usize) -> String {
    let choices = key.choices();
    let is_beside_others = |at: usize| matches!(key, Key::All(_)) && choices[at].area.is_some();
    let was_chosen = |at: usize| draft.split(' ').any(|name| name == choices[at].name);
    let is_chosen = |&at: &usize| match at == index {
        true => !was_chosen(at) || matches!(key, Key::One(_)),
        false => was_chosen(at) && is_beside_others(at) && is_beside_others(index),
    };
    let chosen = (0..choices.len()).filter(|_| index < choices.len()).filter(is_chosen);
    chosen.map(|at| &*choices[at].name).collect::<Vec<_>>().join(" ")
}
