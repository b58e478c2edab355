//! The lab's exports: assignments, a class's files, the grader, and a student's agent at the board.

mod class;
mod guest;
mod host;

use wasm_bindgen::prelude::*;

use super::{JsResult, from_js, throw, to_js};
use crate::arena::host::MAX_MEGABYTES;
use crate::arena::seat::Contender;
use crate::games::catalog::{self, each_game};
use crate::grading::{self, Assignment, Entrant, Grader, Job, Plan};
use crate::kernel::{Ladder, Message};
use host::Sandboxes;

#[wasm_bindgen]
extern "C" {
    /// The shell's messages, in the reader's language.
    #[wasm_bindgen(typescript_type = "{ tell(message: Message): string }")]
    pub type Teller;
    #[wasm_bindgen(method, js_name = tell)]
    fn tell_js(this: &Teller, message: JsValue) -> String;
}

impl Teller {
    fn tell(&self) -> impl Fn(&Message) -> String {
        |message| self.tell_js(to_js(message))
    }
}

#[wasm_bindgen(js_name = maxCodeMegabytes)]
pub fn max_code_megabytes() -> u32 {
    MAX_MEGABYTES as u32
}

/// The functions that an assignment on this game can ask for: each check, and its function's usual name.
#[wasm_bindgen(js_name = checksOf, unchecked_return_type = "[string, string][]")]
pub fn checks_of(game: &str) -> JsResult<JsValue> {
    let checks = grading::checks(catalog::find(game).map_err(throw)?);
    Ok(to_js(&checks.iter().map(|check| (check.name, check.function)).collect::<Vec<_>>()))
}

/// From a file's bytes, a link or a ready one's name.
#[wasm_bindgen(js_name = readAssignment, unchecked_return_type = "Assignment")]
pub fn read_assignment(bytes: &[u8], words: &Teller) -> JsResult<JsValue> {
    Ok(to_js(&Assignment::read(bytes, &words.tell()).map_err(throw)?))
}

/// The JSON in a link, as it was written.
#[wasm_bindgen(js_name = unpackLink)]
pub fn unpack_link(link: &str) -> Option<String> {
    grading::unpack(link).ok().flatten()
}

/// Its file, and what follows the lab's address in its link.
#[wasm_bindgen(js_name = writeAssignment, unchecked_return_type = "[file: string, hash: string]")]
pub fn write_assignment(
    #[wasm_bindgen(unchecked_param_type = "Assignment")] assignment: JsValue,
) -> JsResult<JsValue> {
    let json = String::from(js_sys::JSON::stringify(&assignment)?);
    let assignment = Assignment::read(json.as_bytes(), &|_| String::new()).map_err(throw)?;
    Ok(to_js(&(assignment.to_file(), assignment.to_hash())))
}

#[wasm_bindgen(js_name = seedWarning, unchecked_return_type = "Message | undefined")]
pub fn seed_warning(#[wasm_bindgen(unchecked_param_type = "Plan")] plan: JsValue) -> JsValue {
    to_js(&from_js::<Plan>(plan).ok().and_then(|plan| plan.seed_warning()))
}

#[wasm_bindgen]
pub struct Contest(Grader);

#[wasm_bindgen]
impl Contest {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: JsValue,
        #[wasm_bindgen(unchecked_param_type = "[name: string, player: Contender][]")]
        players: JsValue,
    ) -> JsResult<Self> {
        let entrants = from_js::<Vec<(String, Contender)>>(players)?
            .into_iter()
            .map(|(name, player)| Entrant::new(name, player));
        Grader::new(from_js(plan)?, entrants.collect()).map(Self).map_err(throw)
    }

    /// For `runJob`, in a worker.
    #[wasm_bindgen(unchecked_return_type = "object | undefined")]
    pub fn take(&mut self) -> JsValue {
        to_js(&self.0.take())
    }

    #[wasm_bindgen(unchecked_return_type = "[hasEnded: boolean, line: string | undefined]")]
    pub fn record(&mut self, progress: &str) -> JsResult<JsValue> {
        Ok(to_js(&self.0.record(
            serde_json::from_str(progress).map_err(|error| throw(Message::bad_json(error)))?,
        )))
    }

    pub fn resume(&mut self, lines: Vec<String>) -> usize {
        self.0.resume(lines.iter().map(String::as_str))
    }

    #[wasm_bindgen(js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Measure | undefined")] compared: JsValue,
        words: &Teller,
    ) -> JsResult<JsValue> {
        Ok(to_js(&self.0.report(from_js(compared)?, &words.tell())))
    }

    #[wasm_bindgen(js_name = gamesOf, unchecked_return_type = "ListedGame[]")]
    pub fn games_of(&self, entrant: usize) -> JsValue {
        to_js(&self.0.games_of(entrant))
    }

    #[wasm_bindgen(js_name = boardOf, unchecked_return_type = "[replay: string, picture: string] | undefined")]
    pub fn board_of(&self, entrant: usize, question: usize) -> JsValue {
        to_js(&self.0.board_of(entrant, question))
    }

    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Measure | undefined")] compared: JsValue,
        words: &Teller,
    ) -> JsResult<Vec<u8>> {
        Ok(self.0.csv_by(from_js(compared)?, true, &words.tell()).into_bytes())
    }
}

/// Hands over a file that a built-in agent needs.
#[wasm_bindgen(js_name = supplyFile)]
pub fn supply_file(name: &str, bytes: &[u8]) {
    each_game!(G => G::supply(name, bytes));
}

#[wasm_bindgen(js_name = runJob)]
pub async fn run_job(
    #[wasm_bindgen(unchecked_param_type = "object")] job: JsValue,
    host: Sandboxes,
    #[wasm_bindgen(unchecked_param_type = "(progress: string) => void")] report: js_sys::Function,
) -> JsResult<()> {
    let report =
        |progress| {
            drop(report.call1(
                &JsValue::NULL,
                &serde_json::to_string(&progress).expect("plain data").into(),
            ))
        };
    from_js::<Job>(job)?.run(&host, report).await.map_err(throw)
}
