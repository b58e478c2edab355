//! Whose a file or a folder is, by the name that a course platform gave it.

use std::collections::BTreeMap;

use yaml_rust2::{Yaml, YamlLoader};

use crate::grading::upload::{File, GRADESCOPE_LIST};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Platform {
    Canvas,
    Moodle,
    Blackboard,
    Gradescope,
}

/// A name and an ID, as a file states them.
pub(super) type Signature = (String, String);

#[derive(Clone, Default)]
pub(super) struct Owner {
    pub(super) platform: Option<Platform>,
    /// The same for all of one student's files.
    pub(super) key: String,
    pub(super) label: String,
    pub(super) name: String,
    pub(super) id: String,
    pub(super) is_late: bool,
    /// The name that the student gave it. Empty for what the platform made.
    pub(super) own_name: String,
    /// Higher for a later upload.
    pub(super) time: u64,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn owner(name: &str, is_folder: bool) -> Option<Owner> {
    moodle(name)
        .or_else(|| blackboard(name))
        .or_else(|| gradescope(name).filter(|_| is_folder))
        .or_else(|| canvas(name).next())
}

impl Owner {
    fn new(platform: Platform, label: &str, name: &str, id: &str, own_name: &str) -> Self {
        let [key, label, name, id, own_name] =
            [label, label, name, id, own_name].map(str::to_owned);
        Self { platform: Some(platform), key, label, name, id, own_name, ..Self::default() }
    }
}

/// `Full Name_201_assignsubmission_file`, as a folder or with `_agent.py` after it. The
/// default group has no number.
fn moodle(name: &str) -> Option<Owner> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let (name, id) =
        student.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((student, ""));
    let own_name = rest.split_once('_').map_or("", |(_, own)| own);
    Some(Owner::new(Platform::Moodle, student, name, id, own_name))
}

/// `Assignment_user_attempt_2026-03-01-10-00-00_agent.py`, or with `.txt` for its receipt. The word
/// "attempt" is in the instructor's language.
fn blackboard(name: &str) -> Option<Owner> {
    const TIME_LENGTH: usize = 19;
    let is_time = |text: &str| {
        text.split('-').map(str::len).eq([4, 2, 2, 2, 2, 2]) && text.split('-').all(is_number)
    };
    let (at, time) = name.match_indices('_').find_map(|(at, _)| {
        Some((at, name.get(at + 1..at + 1 + TIME_LENGTH).filter(|text| is_time(text))?))
    })?;
    let (key, _) = name[..at].rsplit_once('_')?;
    let (_, user) = key.rsplit_once('_')?;
    let own_name = name[at + 1 + TIME_LENGTH..].strip_prefix('_').unwrap_or("");
    Some(Owner {
        key: key.to_owned(),
        time: time.replace('-', "").parse().ok()?,
        ..Owner::new(Platform::Blackboard, user, user, user, own_name)
    })
}

/// The name and the user of a receipt that begins `Name: Full Name (user)`.
pub(super) fn read_receipt(text: &str) -> Option<(&str, &str)> {
    let (_, rest) = text.lines().next()?.split_once([':', '：'])?;
    let (name, user) = rest.trim().strip_suffix(')')?.rsplit_once('(')?;
    Some((name.trim(), user))
}

fn gradescope(name: &str) -> Option<Owner> {
    name.strip_prefix("submission_")
        .filter(|number| is_number(number))
        .map(|_| Owner::new(Platform::Gradescope, name, name, "", ""))
}

/// For each submission of a Gradescope export, those who made it.
pub(super) fn gradescope_submitters(files: &[File]) -> BTreeMap<String, Vec<Signature>> {
    let lists = files.iter().filter(|file| file.path == GRADESCOPE_LIST);
    let read = |file: &File| YamlLoader::load_from_str(&file.text()).unwrap_or_default();
    let documents: Vec<Yaml> = lists.flat_map(read).collect();
    let submissions = documents.iter().filter_map(Yaml::as_hash).flatten();
    let text = |field: &Yaml| {
        field.as_str().map(str::to_owned).or_else(|| Some(field.as_i64()?.to_string()))
    };
    let member = |one: &Yaml| Some((text(&one[":name"])?, text(&one[":sid"]).unwrap_or_default()));
    let entry = |(key, submission): (&Yaml, &Yaml)| {
        Some((text(key)?, submission[":submitters"].as_vec()?.iter().filter_map(member).collect()))
    };
    submissions.filter_map(entry).collect()
}

/// `name_101_9001_agent.py` has the student's ID and then the upload's. `LATE` may come before the
/// first, the name may be missing, and `anon_aB3xK` stands for both where grading is anonymous.
/// Typed text comes as `name_101_text.html`. With more numbers, a name has several readings.
pub(super) fn canvas(name: &str) -> impl Iterator<Item = Owner> {
    let parts: Vec<&str> = name.split('_').collect();
    (0..parts.len() - 1).filter_map(move |at| {
        let is_student = is_number(parts[at]) || (at > 0 && parts[at - 1] == "anon");
        let is_upload = (is_number(parts[at + 1]) && at + 2 < parts.len())
            || ["text.html", "link.html"].contains(&parts[at + 1]);
        if !is_student || !is_upload {
            return None;
        }
        let (late, named): (Vec<&str>, Vec<&str>) =
            parts[..at].iter().partition(|part| part.eq_ignore_ascii_case("late"));
        let key = [&named[..], &[parts[at]]].concat().join("_");
        let is_anonymous = named == ["anon"];
        let name = if named.is_empty() || is_anonymous { key.clone() } else { named.join("_") };
        let id = if is_anonymous { "" } else { parts[at] };
        let own_name = parts[(at + 2).min(parts.len() - 1)..].join("_");
        Some(Owner {
            key,
            is_late: !late.is_empty(),
            time: parts[at + 1].parse().unwrap_or(0),
            ..Owner::new(Platform::Canvas, &parts[..=at].join("_"), &name, id, &own_name)
        })
    })
}
