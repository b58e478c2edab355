//! What goes into a session, and what comes out.

use serde::{Deserialize, Serialize};

use super::inside::InsideCommand;
use super::present::Turn;
use super::tabs::Tab;
use crate::kernel::question::{Answer, Finish, Question};
use crate::kernel::view::Sound;
use crate::kernel::{Cell, DecisiveStep, Message, Summary};

#[derive(Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SessionEvent {
    Command(Command),
    /// A method of the element. It is settled under its `id`.
    Call {
        id: u32,
        call: Call,
    },
    Attributes(Vec<(String, Option<String>)>),
    /// This and the next five are dropped unless their ticket is the one that is waited for.
    Answer {
        ticket: u32,
        answer: Answer,
    },
    DecisiveStep {
        ticket: u32,
        found: Option<DecisiveStep>,
    },
    PlayedOut {
        ticket: u32,
        finish: Option<Finish>,
    },
    Progress {
        ticket: u32,
        progress: Progress,
    },
    Failure {
        ticket: u32,
        cause: Message,
    },
    Timer {
        timer: Timer,
        ticket: u32,
    },
    Presence(Presence),
    /// The keyboard has gone elsewhere.
    Blur,
    /// The page may be about to close, or to list what is stored.
    SaveNow,
    /// Whether there is room for the tabs beside the controls.
    Wide(bool),
    /// How many steps Inside has worked out, or nothing while it works.
    InsideSteps(Option<u32>),
    /// What [`Effect::LoadTools`] asked for has not come.
    ToolsFailed(Message),
    /// Something has gone wrong in the host.
    Problem(Message),
}

/// What a person can do.
#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Command {
    /// An action's button, or a swipe.
    Press(String),
    /// An arrow key, as a step on the screen.
    Arrow(i8, i8),
    /// A click on a cell.
    Point(Cell),
    /// The next pencil mark for the cell under the cursor.
    Mark,
    Pencil(bool),
    /// Whether the next cell that is pointed at is the target of the aimed action.
    Aim(bool),
    /// To the study view, or back to play.
    Study(bool),
    /// To the view for a lecture, or back to study.
    Present(bool),
    Turn(Turn),
    Coach(bool),
    /// A level, a puzzle, a day's game or a free game, by its options.
    Open(Vec<(String, Option<String>)>),
    /// Leaves a challenge for a game without a goal.
    FreePlay,
    /// The same start again, with autoplay.
    Watch,
    TogglePause,
    /// Lets the opponent go on.
    Resume,
    /// Ends whatever is being thought about.
    Stop,
    Autoplay(bool),
    Agent(String),
    Speed(String),
    Hint,
    Step,
    /// Takes back a move or, in a game that has only just been opened, brings back the one before.
    Undo,
    /// Brings back the game before this one.
    BringBack,
    Redo,
    Seek(u32),
    /// A step of a line or, without one, of the main line.
    Visit(Option<usize>, u32),
    /// Makes the line on screen the main one.
    Promote,
    NewGame,
    PlayAgain,
    /// The same start again.
    Retry,
    Preset(String),
    /// Changes `opponent` or `side`, and keeps the game.
    Seat(String, String),
    /// The game's options and its seed, and whether to keep the position that was set up.
    Settings(Vec<(String, Option<String>)>, bool),
    Paste(String),
    /// A replay to look at, whose options are not those of the next game.
    Show(String),
    /// Another game of the file that is open.
    OpenFromFile(usize),
    OpenSaved(String),
    /// A tab, and one of its sections or else the last that was chosen there.
    Tab(Tab, Option<String>),
    /// Back to the game, where the tabs cover its controls.
    CloseTabs,
    /// Goes on editing from an earlier drawing, given as a replay.
    OpenDrawing(String),
    /// One of the editor's brushes or buttons.
    Tool(String),
    FinishEditing,
    CancelEditing,
    Inside(InsideCommand),
    /// Opens the steps of one of the game's algorithms, by its name.
    Algorithm(String),
    /// The agent of Inside's first or second side.
    Side(usize, String),
    /// A second agent for Inside, or an empty text.
    Compare(String),
    /// The action that Inside's steps have arrived at.
    PlayShown(String),
    Reveal(bool),
    Sound(bool),
    /// A step of the main line, and the moves that are better there, the best first.
    Practise(u32, Vec<String>),
    /// One of an exercise's choices.
    Choose(usize),
    ShowAnswer,
    EndPractice,
    /// The notice's button.
    Accept,
    Dismiss,
}

#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Call {
    Act(String),
    Step,
    /// One move by whoever is to move, and no reply.
    #[serde(skip)]
    StepAndPause,
    Hint(Option<String>),
    /// As text, so that a fraction or a negative number is named, not rounded.
    Seek(String),
    Reset(Vec<(String, Option<String>)>),
    Load(String),
    Autoplay(bool),
}

/// How far some work has come.
#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
pub(crate) struct Progress {
    pub(crate) answer: Option<Answer>,
    pub(crate) share: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Presence {
    Visible,
    /// Off screen. A reply that is owed is still played.
    Hidden,
    /// Under a dialog, which needs the position to hold still.
    Covered,
    /// In no page.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Timer {
    Play,
    Save,
    Inside,
}

#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Effect {
    /// About a step of the line on screen. Without a question, it asks for the decisive step.
    Ask {
        ticket: u32,
        step: u32,
        question: Option<Question>,
    },
    /// Has an agent play the whole game from its start.
    PlayOut {
        ticket: u32,
        agent: String,
    },
    /// The page's own address should have these changes.
    Address(Vec<(String, Option<String>)>),
    /// Nobody waits for this ticket any more.
    Cancel(u32),
    /// In place of any earlier one of its kind.
    SetTimer {
        timer: Timer,
        ticket: u32,
        milliseconds: f64,
    },
    /// Requests wait until the host supplies the tools, or says that it cannot.
    LoadTools,
    Emit(ElementEvent),
    Settle {
        id: u32,
        outcome: CallOutcome,
    },
    Sound(Sound),
}

/// An event of the element.
#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ElementEvent {
    Step(State),
    End(State),
    Error(Message),
    Answer { correct: bool, answer: String, attempt: u32 },
}

/// How a call has ended.
#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum CallOutcome {
    Done,
    Hint { action: &'static str, reason: Message, value: Option<f64>, exact: Option<bool> },
    Refused(Message),
    Overtaken,
}

impl From<Result<(), Message>> for CallOutcome {
    fn from(result: Result<(), Message>) -> Self {
        result.map_or_else(Self::Refused, |()| Self::Done)
    }
}

/// The element's `state`.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub(crate) struct State {
    pub(crate) game: &'static str,
    pub(crate) seed: u32,
    pub(crate) step: u32,
    pub(crate) score: i32,
    pub(crate) over: bool,
    pub(crate) autoplay: bool,
}

impl State {
    pub(super) fn of(summary: Summary, autoplay: bool) -> Self {
        let Summary { game, seed, steps: step, score, cause, .. } = summary;
        Self { game, seed, step, score, over: cause.is_some(), autoplay }
    }
}
