//! The `tools` module's exports of the store: all of it that a game does not need in order to be played.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::storage::BrowserStorage;
use super::{JsResult, from_js, to_js};
use crate::store::{
    self, Kind, drafts, games, grading, learners, migration, progress, time_of, work,
};

type Shared = Rc<RefCell<store::Store>>;

#[wasm_bindgen]
pub struct Store(Shared);

#[wasm_bindgen]
impl Store {
    #[wasm_bindgen(constructor)]
    pub fn new(storage: BrowserStorage, entropy: u32) -> Self {
        Self(Rc::new(store::Store::new(Box::new(storage), entropy).into()))
    }

    pub fn migrate(
        &self,
        #[wasm_bindgen(unchecked_param_type = "[number, string][]")] jobs: JsValue,
    ) -> JsResult<()> {
        migration::migrate(&mut self.0.borrow_mut(), &from_js::<Vec<_>>(jobs)?);
        Ok(())
    }

    pub fn setting(&self, name: &str) -> Option<String> {
        serde_json::from_str(&self.0.borrow().latest(Kind::Setting, name)?).ok()
    }

    #[wasm_bindgen(js_name = setSetting)]
    pub fn set_setting(&self, name: &str, text: &str) {
        self.0.borrow_mut().set(Kind::Setting, name, &store::to_json(&text));
    }

    /// `today` is a date such as `2027-01-05`.
    #[wasm_bindgen(unchecked_return_type = "Overview | undefined")]
    pub fn progress(&self, game: &str, today: &str) -> JsValue {
        to_js(&progress::overview(&self.0.borrow(), game, today))
    }

    #[wasm_bindgen(js_name = restoreStars)]
    pub fn restore_stars(&self, game: &str, stars: &[u8]) {
        progress::restore_stars(&mut self.0.borrow_mut(), game, stars);
    }

    #[wasm_bindgen(js_name = recentGames, unchecked_return_type = "RecentGame[]")]
    pub fn recent_games(&self, game: &str) -> JsValue {
        to_js(&games::recent(&self.0.borrow(), game))
    }

    #[wasm_bindgen(unchecked_return_type = "[key: string, replay: string][]")]
    pub fn drawings(&self, game: &str) -> JsValue {
        to_js(&games::drawings(&self.0.borrow(), game))
    }

    #[wasm_bindgen(js_name = removeDrawing)]
    pub fn remove_drawing(&self, key: &str) {
        games::remove_drawing(&self.0.borrow(), key);
    }

    pub fn jobs(&self) -> Vec<String> {
        grading::jobs(&self.0.borrow())
    }

    #[wasm_bindgen(js_name = addJob)]
    pub fn add_job(&self, line: &str) {
        grading::add_job(&mut self.0.borrow_mut(), line);
    }

    #[wasm_bindgen(js_name = clearJobs)]
    pub fn clear_jobs(&self) {
        grading::clear_jobs(&self.0.borrow());
    }

    pub fn choice(&self, submission: &str) -> Option<String> {
        grading::choice(&self.0.borrow(), submission)
    }

    pub fn choose(&self, submission: &str, file: &str) -> bool {
        grading::choose(&mut self.0.borrow_mut(), submission, file)
    }

    pub fn drafts(
        &self,
        game: &str,
        #[wasm_bindgen(unchecked_param_type = "Scope")] scope: JsValue,
    ) -> JsResult<Drafts> {
        Ok(Drafts(drafts::Drafts::open(&self.0.borrow(), game, from_js(scope)?), self.0.clone()))
    }

    /// `query` is the Train page's.
    pub fn learners(&self, game: &str, query: &str) -> Learners {
        Learners(learners::Learners::open(&self.0.borrow(), game, query), self.0.clone())
    }

    pub fn form(&self, name: &str) -> Form {
        Form(work::Work::open(&self.0.borrow(), Kind::Form, &store::digest(name)), self.0.clone())
    }
}

#[wasm_bindgen]
pub struct Drafts(drafts::Drafts, Shared);

#[wasm_bindgen]
impl Drafts {
    pub fn language(&self) -> Option<String> {
        self.0.language()
    }

    pub fn choose(&mut self, language: &str) {
        self.0.choose(&mut self.1.borrow_mut(), language);
    }

    pub fn text(&mut self, language: &str) -> Option<String> {
        self.0.text(&self.1.borrow(), language)
    }

    pub fn save(&mut self, language: &str, text: String) -> bool {
        self.0.save(&mut self.1.borrow_mut(), language, text)
    }

    #[wasm_bindgen(js_name = beginVersion)]
    pub fn begin_version(&mut self) {
        self.0.begin_version();
    }

    #[wasm_bindgen(unchecked_return_type = "Version[]")]
    pub fn versions(&self) -> JsValue {
        to_js(&self.0.versions(&self.1.borrow()))
    }
}

#[wasm_bindgen]
pub struct Learners(learners::Learners, Shared);

#[wasm_bindgen]
impl Learners {
    pub fn file(&self) -> Option<String> {
        self.0.file().map(str::to_owned)
    }

    pub fn follow(&mut self, replaced: Option<String>, file: Option<String>) {
        self.0.follow(&mut self.1.borrow_mut(), replaced, file);
    }

    #[wasm_bindgen(unchecked_return_type = "ListedLearner[]")]
    pub fn others(&self) -> JsValue {
        to_js(&self.0.others(&self.1.borrow()))
    }

    pub fn read(&self, key: &str) -> Option<String> {
        self.1.borrow().read(Kind::Learner, key)
    }

    pub fn remove(&self, key: &str) {
        self.1.borrow().remove(Kind::Learner, key);
    }
}

/// What one of the lab's forms holds, as JSON.
#[wasm_bindgen]
pub struct Form(work::Work, Shared);

#[wasm_bindgen]
impl Form {
    pub fn json(&self) -> Option<String> {
        self.0.json().map(str::to_owned)
    }

    pub fn save(&mut self, json: String) {
        self.0.save(&mut self.1.borrow_mut(), json);
    }

    /// Leaves what was saved as it is, among the others.
    pub fn branch(&mut self) {
        self.0.go_on_from(None);
    }

    /// What other tabs have left in the same form, each with its time.
    #[wasm_bindgen(unchecked_return_type = "[time: number, json: string][]")]
    pub fn others(&self) -> JsValue {
        let others = self.0.others(&self.1.borrow()).into_iter();
        to_js(&others.map(|(key, json)| (time_of(&key) as f64, json)).collect::<Vec<_>>())
    }
}
