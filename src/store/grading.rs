//! What lets grading go on after a stop or a reload: the finished jobs, and the files that the
//! instructor has chosen.

use super::{Kind, Store, time_of, to_json};

/// Jobs hold students' results, which should not lie about for ever.
const MAX_JOB_AGE_MS: f64 = 7.0 * 24.0 * 3600.0 * 1000.0;
pub(super) const JOBS: &str = "finished";

/// The oldest first.
pub(crate) fn jobs(store: &Store) -> Vec<String> {
    let mut lines = Vec::new();
    for (key, json) in store.revisions(Kind::Job, JOBS).into_iter().rev() {
        if store.storage.date() - time_of(&key) as f64 > MAX_JOB_AGE_MS {
            store.remove(Kind::Job, &key);
        } else {
            lines.extend(serde_json::from_str::<String>(&json));
        }
    }
    lines
}

pub(crate) fn add_job(store: &mut Store, line: &str) {
    store.write(Kind::Job, JOBS, &to_json(&line), None);
}

pub(crate) fn clear_jobs(store: &Store) {
    for key in store.list(Kind::Job, "") {
        store.remove(Kind::Job, &key);
    }
}

/// `submission` stands for one student's files, so a choice is never taken for other work.
pub(crate) fn choice(store: &Store, submission: &str) -> Option<String> {
    serde_json::from_str(&store.latest(Kind::Choice, submission)?).ok()
}

pub(crate) fn choose(store: &mut Store, submission: &str, file: &str) -> bool {
    store.set(Kind::Choice, submission, &to_json(&file))
}
