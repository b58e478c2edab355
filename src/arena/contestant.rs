//! A student's code behind the agent protocol. It is started again after a failure that ended it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::AnyRunner;
use super::host::{Code, Host, Process, Silence};
use super::referee::{self, Round, START_UP_SECONDS};
use crate::kernel::{Arg, Decision, Message, msg};

/// Of a traceback, and of the last that was printed.
const MAX_KEPT_CHARS: usize = 3000;

/// Why a student's code gave no usable answer.
#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Fault {
    pub(crate) cause: Message,
    /// What it printed last, and any traceback.
    pub(crate) output: String,
    pub(crate) place: Option<SourceLine>,
    /// A busy machine could be to blame.
    pub(crate) is_doubtful: bool,
}

impl Fault {
    /// What is said of it, where it came from the agent's `end()`.
    pub(crate) fn at_end(&self) -> Message {
        msg!("grade-end-failed", cause = self.cause.clone())
    }
}

impl From<Message> for Fault {
    fn from(cause: Message) -> Self {
        Self { cause, output: String::new(), place: None, is_doubtful: false }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct SourceLine {
    file: String,
    line: u32,
}

pub(crate) enum Blame {
    Student(Box<Fault>),
    Host(Message),
}

impl Blame {
    pub(crate) fn student(cause: Message) -> Self {
        Self::Student(Box::new(cause.into()))
    }
}

/// What a harness sends beside an answer or, while a move takes long, as a line of its own.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Remarks {
    remark: bool,
    printed: String,
    trace: String,
    place: Option<SourceLine>,
}

pub(crate) struct Contestant<H: Host> {
    host: H,
    code: Code,
    seconds: f64,
    process: Option<H::Process>,
    /// The harness has yet to confirm the last game's end. Waiting for that would slow a batch.
    is_ending: bool,
    output: String,
    place: Option<SourceLine>,
    /// The first failure of `end()`, which forfeits nothing.
    pub(crate) fault_at_end: Option<Fault>,
}

fn tail(text: &str) -> &str {
    &text[text.char_indices().nth_back(MAX_KEPT_CHARS).map_or(0, |(at, _)| at)..]
}

impl<H: Host> Contestant<H> {
    pub(crate) fn new(host: H, code: Code, seconds: f64) -> Self {
        let output = String::new();
        Self {
            host,
            code,
            seconds,
            process: None,
            is_ending: false,
            output,
            place: None,
            fault_at_end: None,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.process.is_some()
    }

    fn has_harness(&self) -> bool {
        self.code.has_harness()
    }

    /// With a `round`, a new game starts for it here.
    pub(crate) async fn choose(
        &mut self,
        runner: &dyn AnyRunner,
        round: Option<Round>,
        is_watched: bool,
    ) -> Result<Decision<u8>, Blame> {
        let observe = referee::observe(runner);
        let line = match round.map(|round| referee::start(runner, round, self.has_harness())) {
            Some(start) => self.ask(&[start, observe], true).await?,
            None => self.ask(&[observe], false).await?,
        };
        referee::judge(runner, &line, is_watched).map_err(|cause| self.refuse(cause))
    }

    /// Calls one of the student's functions.
    pub(crate) async fn call(&mut self, call: &Value) -> Result<Value, Blame> {
        if !self.has_harness() {
            return Err(self.refuse(msg!("agent-has-no-functions")));
        }
        let line = self.ask(&[json!({ "call": call })], true).await?;
        referee::read(&line).map_err(|cause| self.refuse(cause))
    }

    pub(crate) async fn end(&mut self, score: i32) {
        self.confirm_end().await;
        if let Some(process) = &mut self.process {
            process.send(&referee::end(score));
            self.is_ending = self.has_harness();
        }
    }

    /// Lets it finish with the last game's end, before it is dropped.
    pub(crate) async fn close(&mut self) {
        self.confirm_end().await;
        if !self.has_harness()
            && let Some(mut process) = self.process.take()
        {
            process.close_input();
            process.start_clock(self.seconds.min(1.0));
            let _ = process.receive().await;
        }
    }

    /// The fault for a wrong answer, with what was printed on the way to it.
    pub(crate) fn fault(&mut self, cause: Message) -> Fault {
        Fault { output: std::mem::take(&mut self.output), place: self.place.take(), ..cause.into() }
    }

    fn refuse(&mut self, cause: Message) -> Blame {
        // After a bad answer, a bare command's next line may be anything.
        if !self.has_harness()
            && let Some(process) = self.process.take()
        {
            self.output += tail(&process.last_words());
        }
        Blame::Student(self.fault(cause).into())
    }

    async fn confirm_end(&mut self) {
        if std::mem::take(&mut self.is_ending) {
            let late = || msg!("agent-timed-out", seconds = START_UP_SECONDS);
            let fault = match self.receive(START_UP_SECONDS, late).await {
                Ok(line) => referee::read(&line).err().map(|cause| self.fault(cause)),
                Err(fault) => Some(*fault),
            };
            self.fault_at_end = self.fault_at_end.take().or(fault);
        }
    }

    /// Where it `prepares`, a harness says when it has loaded the code, and only then is timed.
    async fn ask(&mut self, requests: &[Value], prepares: bool) -> Result<String, Blame> {
        let mut allowed = self.seconds;
        loop {
            let process = match &mut self.process {
                Some(process) => process,
                None => {
                    // A bare command gets the time for starting with its first move.
                    allowed += if self.has_harness() { 0.0 } else { START_UP_SECONDS };
                    self.host.build(&self.code)?;
                    self.process.insert(self.host.start(&self.code).await.map_err(Blame::Host)?)
                }
            };
            requests.iter().for_each(|request| process.send(request));
            self.confirm_end().await;
            if self.is_running() {
                break;
            }
        }
        if prepares {
            self.output.clear();
        }
        if prepares && self.has_harness() {
            let late = || msg!("agent-slow-start", seconds = START_UP_SECONDS);
            self.receive(START_UP_SECONDS, late).await.map_err(Blame::Student)?;
        }
        let seconds = self.seconds;
        let late = || msg!("agent-timed-out", seconds = seconds);
        self.receive(allowed, late).await.map_err(Blame::Student)
    }

    async fn receive(
        &mut self,
        seconds: f64,
        if_late: impl FnOnce() -> Message,
    ) -> Result<String, Box<Fault>> {
        let mut process = self.process.take().expect("it has been started");
        process.start_clock(seconds);
        self.place = None;
        let silence = loop {
            match process.receive().await {
                Ok(line) if self.hear(&line) => {}
                Ok(line) => {
                    self.process = Some(process);
                    return Ok(line);
                }
                Err(silence) => break silence,
            }
        };
        let cause = match (silence, &self.place) {
            (Silence::Late, Some(SourceLine { file, line })) => {
                msg!(
                    "agent-stuck-at",
                    cause = if_late(),
                    file = Arg::excerpt(file),
                    line = line.to_string()
                )
            }
            (Silence::Late, None) => if_late(),
            (Silence::Exited, _) => msg!("agent-exited"),
            (Silence::Flooded, _) => msg!("agent-flooded"),
            (Silence::Overflowed, _) => msg!("agent-overflowed"),
            (Silence::Exceeded(limit), _) => limit.message(),
        };
        self.output += tail(&process.last_words());
        let is_doubtful = matches!(silence, Silence::Late | Silence::Exited);
        Err(Fault { is_doubtful, ..self.fault(cause) }.into())
    }

    /// True if the line holds nothing but remarks.
    fn hear(&mut self, line: &str) -> bool {
        // An action alone has none.
        if line.starts_with('"') {
            return false;
        }
        let Remarks { remark, printed, trace, place } =
            serde_json::from_str(line).unwrap_or_default();
        self.place = place.or(self.place.take());
        for text in [&printed, tail(&trace)].into_iter().filter(|text| !text.is_empty()) {
            self.host.show(text);
            self.output += text;
        }
        if self.output.len() > 4 * MAX_KEPT_CHARS {
            self.output = tail(&self.output).to_owned();
        }
        remark && self.has_harness()
    }
}
