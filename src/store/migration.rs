//! Turns all that versions 1 and 2 stored into today's records, in one step.
//!
//! Each old value goes only once its record is safe, so a step that is cut short is taken up again.
//! What cannot be read stays as it is.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::drafts::SavedDraft;
use super::games::{SavedGame, SavedPlace};
use super::work::TabCopy;
use super::{Area, Envelope, Kind, Store, digest, learners, to_json};
use crate::challenge::Attempts;
use crate::kernel::formats::{File, Tags};
use crate::kernel::view::PencilMark;
use crate::kernel::{Replay, Setup};

/// How the old keys start. The largest come first, to make room, and a place before its game.
#[rustfmt::skip]
const OLD_KEYS: [&str; 10] = [
    "learner:", "version:", "draft:", "form:", "best:", "sound", "public-address", "place:",
    "saved:", "game:",
];

/// A setting with the digest of the old keys that could not be converted.
const LEFT: &str = "left-by-migration";

fn old_keys(store: &Store) -> String {
    let of_area = |area| OLD_KEYS.iter().flat_map(move |start| store.storage.keys(area, start));
    of_area(Area::Local).chain(of_area(Area::Tab)).collect()
}

/// Not again for what has been tried, so that a damaged value does not slow every start.
pub(crate) fn is_needed(store: &Store) -> bool {
    let keys = old_keys(store);
    !keys.is_empty() && store.latest(Kind::Setting, LEFT) != Some(format!("\"{}\"", digest(&keys)))
}

/// `jobs` are those of grading's own database, each with its time.
pub(crate) fn migrate(store: &mut Store, jobs: &[(f64, String)]) {
    for (time, line) in jobs {
        let text = Envelope::wrap(*time as u64, &to_json(line));
        let key = record_key(Kind::Job, super::grading::JOBS, *time as u64, line);
        store.storage.put(Area::Large, &key, &text, None);
    }
    for area in [Area::Tab, Area::Local] {
        for start in OLD_KEYS {
            for key in store.storage.keys(area, start) {
                let Some(text) = store.storage.get(area, &key) else { continue };
                let old = Old { store, area, key: &key, text: &text };
                // A `+` was added to a key for as long as it held something unreadable.
                let rest = key[start.len()..].trim_end_matches('+');
                match (area, start) {
                    (_, "learner:") => old.learner(rest),
                    (_, "draft:") => old.draft(rest),
                    (Area::Tab, "place:") => old.tab_place(rest),
                    (_, "version:") => old.version(rest),
                    (_, "form:") => old.plain(Kind::Form, &digest(rest)),
                    (_, "best:") => old.best(rest),
                    (_, "place:") => old.place(rest),
                    (_, "saved:") => old.saved(),
                    (_, "game:") => old.first_game(rest),
                    _ => old.plain(Kind::Setting, start),
                };
            }
        }
    }
    let left = old_keys(store);
    if !left.is_empty() {
        store.set(Kind::Setting, LEFT, &to_json(&digest(&left)));
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SecondGame {
    replay: Replay,
    title: String,
    #[serde(default)]
    tags: Tags,
    variations: Option<SecondVariations>,
    pencil_marks: Vec<PencilMark>,
    is_unaided: bool,
    is_listed: bool,
    exercise: Option<(u32, Attempts)>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SecondVariations {
    main: Vec<u8>,
    others: Vec<Vec<u8>>,
    is_main_fixed: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SecondPlace {
    key: String,
    settings: BTreeMap<String, String>,
    own_speed: String,
    activity: String,
    is_revealed: bool,
    fits_address: bool,
}

impl SecondGame {
    fn convert(self) -> Option<SavedGame> {
        let mut replay = with_plain_position(self.replay)?;
        let timeline = replay.timeline().ok()?;
        let shown = timeline.codes(0, timeline.length());
        let SecondVariations { main, others, is_main_fixed } = self.variations.unwrap_or_default();
        replay.details.push(Default::default());
        for (index, line) in [main].into_iter().chain(others).enumerate() {
            if !shown.starts_with(&line) {
                let mut other = timeline.setup().timeline();
                other.mirror(0, &line).ok()?;
                replay.variations.push(other.replay().actions);
                replay.details.push(Default::default());
                replay.details.last_mut()?.main = index == 0;
            }
        }
        let mut exercise = self.exercise;
        if let Some((_, attempts)) = &mut exercise {
            attempts.was_right = attempts.verdict.as_ref().is_some_and(|each| each.is_correct);
        }
        let history = replay.history().ok()?;
        Some(SavedGame {
            title: self.title,
            tags: self.tags,
            pencil_marks: self.pencil_marks,
            is_main_fixed,
            is_unaided: self.is_unaided,
            is_listed: self.is_listed && history.steps() > 0,
            exercise,
            ..SavedGame::of(&history, timeline.step())
        })
    }
}

impl SecondPlace {
    fn convert(mut self, game: Option<String>) -> SavedPlace {
        // A speed was stored even where nobody had chosen one.
        let usual = match self.settings.get("game").map(String::as_str) {
            Some("snake") => "8",
            Some("wumpus") => "3",
            _ => "2",
        };
        self.settings.retain(|name, value| name != "speed" || value != usual);
        let is_editing = self.activity == "editing";
        SavedPlace {
            proof_line: None,
            game,
            settings: self.settings,
            own_speed: Some(self.own_speed).filter(|speed| speed != usual),
            activity: if is_editing { "paused".to_owned() } else { self.activity },
            is_revealed: self.is_revealed,
            is_passing: false,
            fits_address: self.fits_address,
            editing: is_editing.then_some((None, None)),
            start: None,
        }
    }
}

/// A replay could give a cave in any form that a file can.
fn with_plain_position(mut replay: Replay) -> Option<Replay> {
    if let (Err(_), Some(text)) = (Setup::of_replay(&replay), &replay.position) {
        let setup = Setup::of_options(&replay.game, replay.seed, &replay.options).ok()?;
        let file = crate::tools::read(&setup, File { text, bytes: text.as_bytes() }).ok()?;
        replay.position = file.games.get(0).position;
    }
    Some(replay)
}

/// The time and the value in an envelope of version 1 or 2.
fn open<T: DeserializeOwned>(text: &str) -> Option<(u64, T)> {
    let envelope: Envelope = serde_json::from_str(text).ok()?;
    let value =
        serde_json::from_str(envelope.value.get()).ok().filter(|_| envelope.version <= 2)?;
    Some((envelope.saved as u64, value))
}

/// It depends on the old value alone, so two tabs that migrate at once write the same record, and
/// a place can be pointed to its game before that has moved.
fn record_key(kind: Kind, name: &str, time: u64, old: &str) -> String {
    kind.record_key(name, time, &digest(old))
}

fn key_of_game(old_key: &str, game: &SavedGame, time: u64) -> String {
    record_key(Kind::Game, &format!("{}/{}", game.replay.game, digest(old_key)), time, old_key)
}

/// One old value. Each method gives `None`, and leaves it, where it cannot be read or moved.
struct Old<'a> {
    store: &'a Store,
    area: Area,
    key: &'a str,
    text: &'a str,
}

impl Old<'_> {
    fn move_to(&self, area: Area, key: &str, time: u64, json: &str) -> Option<()> {
        let text = Envelope::wrap(time, json);
        self.store.storage.put(area, key, &text, Some((self.area, self.key))).then_some(())
    }

    fn become_record(&self, kind: Kind, name: &str, time: u64, json: &str) -> Option<()> {
        let key = record_key(kind, name, time, self.key);
        self.move_to(kind.area(), &key, time, json)
    }

    /// Its record is found again by the next save, which then writes one of its own.
    fn become_work(&self, kind: Kind, name: &str, time: u64, json: String) -> Option<()> {
        if self.area != Area::Tab {
            return self.become_record(kind, name, time, &json);
        }
        let copy = TabCopy { key: None, value: RawValue::from_string(json).ok()? };
        self.move_to(Area::Tab, &kind.key(name), time, &to_json(&copy))
    }

    /// A tab's copy of a text had no envelope.
    fn text(&self) -> Option<(u64, String)> {
        match self.area {
            Area::Tab => Some((self.store.storage.date() as u64, self.text.to_owned())),
            _ => open(self.text),
        }
    }

    fn plain(&self, kind: Kind, name: &str) -> Option<()> {
        let (time, value): (_, Box<RawValue>) = open(self.text)?;
        self.become_record(kind, name, time, value.get())
    }

    fn learner(&self, address: &str) -> Option<()> {
        let (time, file) = self.text()?;
        RawValue::from_string(file.clone()).ok()?;
        let (game, query) = address.split_once('?')?;
        match query.strip_suffix("#earlier") {
            // Dated long ago, so that a visit goes on with the learner that came after it.
            Some(query) => {
                self.become_record(Kind::Learner, &learners::name(game, query), 1, &file)
            }
            None => self.become_work(Kind::Learner, &learners::name(game, query), time, file),
        }
    }

    /// `GAME`, then `:SCOPE` for an assignment, and `:LANGUAGE` for a text.
    fn draft(&self, name: &str) -> Option<()> {
        let (time, text) = self.text()?;
        let split = name.rsplit_once(':').filter(|(_, end)| ["python", "javascript"].contains(end));
        let (draft, language) = split.map_or((name, None), |(start, end)| (start, Some(end)));
        let (game, scope) = draft.split_once(':').unwrap_or((draft, ""));
        let name = format!("{game}/{}", digest(scope));
        let Some(language) = language else {
            return self.become_work(Kind::Setting, &name, time, to_json(&text));
        };
        let title = scope.strip_prefix('“').and_then(|rest| rest.strip_suffix('”'));
        let draft = SavedDraft { title: title.unwrap_or_default().to_owned(), text };
        self.become_work(Kind::Draft, &format!("{name}/{language}"), time, to_json(&draft))
    }

    fn version(&self, name: &str) -> Option<()> {
        #[derive(Deserialize)]
        struct Version {
            time: f64,
            title: String,
            language: String,
            text: String,
        }
        let (_, Version { time, title, language, text }) = open(self.text)?;
        let name = format!("{}/earlier/{language}", name.split(':').next()?);
        self.become_record(Kind::Draft, &name, time as u64, &to_json(&SavedDraft { title, text }))
    }

    /// Version 1 has keys for speeds above a person's fastest, at which it played the fastest.
    fn best(&self, name: &str) -> Option<()> {
        let (options, speed) = name.rsplit_once("&speed=")?;
        let speed = speed.parse::<f64>().ok()?.min(20.0);
        // Only Snake kept a best score, and it had no walls.
        self.plain(Kind::Best, &format!("{options}&walls=0&speed={speed}"))
    }

    fn second_game(&self, area: Area, key: &str) -> Option<(u64, SavedGame)> {
        let (time, game): (_, SecondGame) = open(&self.store.storage.get(area, key)?)?;
        Some((time, game.convert()?))
    }

    fn key_of_second_game(&self, old_key: &str) -> Option<String> {
        let (time, game) = self.second_game(Area::Local, old_key)?;
        game.exercise.is_none().then(|| key_of_game(old_key, &game, time))
    }

    fn place(&self, name: &str) -> Option<()> {
        let (time, place): (_, SecondPlace) = open(self.text)?;
        let found = self.second_game(Area::Local, &place.key);
        if let Some((time, game)) = found.filter(|(_, game)| game.exercise.is_some()) {
            self.become_record(Kind::Answer, name, time, &to_json(&game))?;
            self.store.storage.remove(Area::Local, &place.key);
            return Some(());
        }
        let game = self.key_of_second_game(&place.key);
        self.become_record(Kind::Place, name, time, &to_json(&place.convert(game)))
    }

    fn tab_place(&self, name: &str) -> Option<()> {
        if let Some(name) = name.strip_suffix(":game") {
            let (time, game) = self.second_game(Area::Tab, self.key)?;
            return self.move_to(Area::Tab, &Kind::Game.key(name), time, &to_json(&game));
        }
        let (time, place): (_, SecondPlace) = open(self.text)?;
        // Another tab may have gone on with the record, which this one must then not replace.
        let own = self.second_game(Area::Tab, &format!("place:{name}:game"));
        let shared = self.second_game(Area::Local, &place.key);
        let is_same =
            own.zip(shared).is_some_and(|(own, shared)| to_json(&own.1) == to_json(&shared.1));
        let game = self.key_of_second_game(&place.key).filter(|_| is_same);
        self.move_to(Area::Tab, &Kind::Place.key(name), time, &to_json(&place.convert(game)))
    }

    fn saved(&self) -> Option<()> {
        let (time, game) = self.second_game(Area::Local, self.key)?;
        // It was listed as a game, and is now among the drawings.
        let was_listed = open::<SecondGame>(self.text)?.1.is_listed;
        if was_listed && game.replay.position.is_some() && game.replay.actions.is_empty() {
            let key = record_key(Kind::Drawing, &game.replay.game, time, self.key);
            let start = Replay::unplayed(&Setup::of_replay(&game.replay).ok()?).to_json();
            self.store
                .storage
                .put(Area::Local, &key, &Envelope::wrap(time, &start), None)
                .then_some(())?;
        }
        self.move_to(Area::Local, &key_of_game(self.key, &game, time), time, &to_json(&game))
    }

    /// Version 1 kept one game for each address, with the agent that was chosen.
    fn first_game(&self, address: &str) -> Option<()> {
        let (time, mut fields): (_, BTreeMap<String, String>) = open(self.text)?;
        let replay = with_plain_position(Replay::parse(fields.get("replay")?).ok()?)?;
        let (history, setup) = (replay.history().ok()?, Setup::of_replay(&replay).ok()?);
        let step = replay.step.unwrap_or(history.shown().end.steps);
        let game = SavedGame { is_listed: history.steps() > 0, ..SavedGame::of(&history, step) };
        let key = key_of_game(self.key, &game, time);
        self.move_to(Area::Local, &key, time, &to_json(&game))?;
        if !could_deal(address.split_once('?')?.1, &setup) {
            return Some(());
        }
        let mut settings = Replay::unplayed(&setup).options;
        settings.insert("game".to_owned(), setup.game.to_owned());
        settings.extend(fields.remove_entry("agent"));
        let activity = if replay.step.is_some() { "paused" } else { "person" }.to_owned();
        let place = SavedPlace {
            game: Some(key),
            settings,
            activity,
            fits_address: true,
            ..Default::default()
        };
        self.become_record(Kind::Place, &digest(address), time, &to_json(&place))
    }
}

/// Whether an address asks for this start, so that a later visit should go on with it.
fn could_deal(query: &str, setup: &Setup) -> bool {
    form_urlencoded::parse(query.as_bytes()).all(|(name, value)| match &*name {
        "game" => value.trim().eq_ignore_ascii_case(setup.game),
        "seed" => Setup::parse_seed(&value) == Ok(setup.seed),
        "load" => {
            let file = File { text: &value, bytes: value.as_bytes() };
            let loaded = crate::tools::read(setup, file);
            loaded.is_ok_and(|loaded| loaded.games.get(0).position == setup.position)
        }
        _ => {
            setup.options.iter().all(|(spec, _)| spec.name != name) || {
                let given = Setup::new(setup.game, 0, &[(&name, &value)]);
                given.is_ok_and(|given| given.options.text(&name) == setup.options.text(&name))
            }
        }
    })
}

/// The name of a version 1 link's drafts: a 32-bit FNV-1a of its fields, in base 36.
pub(super) fn first_scope(link: &str) -> Option<String> {
    let fields: BTreeMap<String, Box<RawValue>> = serde_json::from_str(link).ok()?;
    let written: Vec<String> = ["title", "brief", "trial", "goals", "language", "code"]
        .iter()
        .filter_map(|name| Some(format!("\"{name}\":{}", fields.get(*name)?.get())))
        .collect();
    let mix = |hash: u32, character: char| {
        let first_unit = character.encode_utf16(&mut [0; 2])[0];
        (hash ^ u32::from(first_unit)).wrapping_mul(0x0100_0193)
    };
    let mut hash = format!("{{{}}}", written.join(",")).chars().fold(0x811c_9dc5, mix);
    let mut digits = String::new();
    while hash > 0 {
        digits.insert(0, char::from_digit(hash % 36, 36)?);
        hash /= 36;
    }
    Some(digest(&digits))
}
