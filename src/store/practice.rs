//! A practice set whose answers outlast a reload.

use super::{Kind, Store, digest, to_json};
use crate::challenge::practice::{Answers, Practice, PracticeCommand, plain_id};
use crate::kernel::Message;

pub(crate) struct KeptPractice {
    pub(crate) practice: Practice,
    /// `None` on a page that is to keep nothing.
    store: Option<Store>,
    /// The stored answers as this tab last saw them.
    seen: Option<String>,
    /// The store has refused the latest answers.
    pub(crate) is_unsaved: bool,
}

impl KeptPractice {
    /// Only a reload knows the student again. The next visit may be a classmate's, and is asked.
    pub(crate) fn open(practice: Practice, store: Option<Store>) -> Self {
        let mut kept = Self { practice, store, seen: None, is_unsaved: false };
        let copy = kept.store.as_ref().and_then(|own| own.tab_copy(Kind::Answer, &kept.set_name()));
        if let Some(student) = copy.and_then(|json| serde_json::from_str(&json).ok()) {
            // It does nothing where the page names the student.
            let _ = kept.practice.handle(PracticeCommand::Student(student));
        }
        kept.follow_store();
        kept
    }

    fn set_name(&self) -> String {
        format!("practice-{}-{}", self.practice.set.name(), self.practice.set.digest())
    }

    fn record_name(&self) -> Option<String> {
        let student = plain_id(&self.practice.answers.as_ref()?.student);
        Some(format!("{}-{}", self.set_name(), digest(&student)))
    }

    /// Takes over what an earlier visit or another tab has answered, and says whether there was any.
    fn follow_store(&mut self) -> bool {
        let name = self.record_name();
        let stored = name.and_then(|name| self.store.as_ref()?.latest(Kind::Answer, &name));
        let is_new = stored != self.seen;
        self.seen = stored;
        is_new && self.seen.as_ref().is_some_and(|json| self.practice.load(json).is_ok())
    }

    /// A command for a screen that another tab has made stale is dropped.
    pub(crate) fn handle(&mut self, command: PracticeCommand) -> Result<(), Message> {
        if !self.follow_store() {
            self.practice.handle(command)?;
            self.follow_store();
            self.save();
        }
        Ok(())
    }

    pub(crate) fn load(&mut self, text: &str) -> Result<(), Message> {
        self.practice.load(text)?;
        self.save();
        Ok(())
    }

    fn save(&mut self) {
        let (set, name) = (self.set_name(), self.record_name());
        let (Some(store), answers) = (&mut self.store, &self.practice.answers) else { return };
        let student = answers.as_ref().map(|answers| to_json(&answers.student));
        store.set_tab_copy(Kind::Answer, &set, student.as_deref());
        let begun = answers.as_ref().filter(|answers| answers.round > 1 || answers.count() > 0);
        let json = begun.map(Answers::to_json).filter(|json| Some(json) != self.seen.as_ref());
        if let Some((name, json)) = name.zip(json) {
            self.is_unsaved = !store.set(Kind::Answer, &name, &json);
            self.seen = store.latest(Kind::Answer, &name);
        }
    }
}
