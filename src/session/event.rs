//! What goes into a session, and what comes out.

use serde::{Deserialize, Serialize};

use super::Area;
use crate::kernel::question::{Answer, Question};
use crate::kernel::view::Sound;
use crate::kernel::{DecisiveStep, Message};

/// In milliseconds.
#[derive(Clone, Copy)]
pub(crate) struct Time {
    /// On a clock that never jumps.
    pub(crate) now: f64,
    /// Since 1970.
    pub(crate) date: f64,
}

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
    /// This and the next four are dropped unless their ticket is the one that is waited for.
    Answer {
        ticket: u32,
        answer: Answer,
    },
    DecisiveStep {
        ticket: u32,
        found: Option<DecisiveStep>,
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
    /// The page may be about to close.
    Leaving,
    StorageFailed,
    /// Something has gone wrong in the host.
    Problem(Message),
    /// The host answers for the agent `mine`.
    AllowGuest,
}

/// What a person can do.
#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Command {
    /// An action's button, or a swipe.
    Press(String),
    /// An arrow key, as a step on the screen.
    Arrow(i8, i8),
    /// A click on the cell under the cursor.
    Point,
    /// The next pencil mark for the cell under the cursor.
    Mark,
    Pencil(bool),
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
    Seek(u32),
    /// A step of a variation or, without one, of the main line.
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
    /// Another game of the file that is open.
    OpenFromFile(usize),
    OpenSaved(String),
    Edit,
    /// One of the editor's brushes or buttons.
    Tool(String),
    FinishEditing,
    CancelEditing,
    /// The step that Inside shows. Without one, it is closed.
    Inside(Option<u32>),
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
    /// Nobody waits for this ticket any more.
    Cancel(u32),
    /// In place of any earlier one of its kind.
    SetTimer {
        timer: Timer,
        ticket: u32,
        milliseconds: f64,
    },
    /// Without a value, the key is removed.
    Store {
        area: Area,
        key: String,
        value: Option<String>,
    },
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
