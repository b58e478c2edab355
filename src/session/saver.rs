//! What one element stores, and when.
//!
//! A tab keeps its own copy of what is on screen, so a reload never meets another tab's. The
//! browser keeps the games, the answers and the drawings, and for each place where to go on.

use std::collections::BTreeMap;

use super::config::{Changes, Config, starts_a_game, value_of};
use super::draft::Draft;
use super::event::{Effect, Timer};
use super::open_game::OpenGame;
use super::play::{LineId, Play};
use crate::challenge::ENTRIES;
use crate::kernel::history::History;
use crate::kernel::{Message, OptionSpec, msg};
use crate::store::games::{self, MAX_CHARACTERS, SavedGame, SavedPlace};
use crate::store::place::{Place, differ_by_additions, write_query};
use crate::store::{Kind, Store, name_of, progress, to_json};

const SAVE_INTERVAL_MS: f64 = 1000.0;
/// These change how a game looks, not which game it is.
const LOOKS: [&str; 3] = ["lang", "theme", "view"];

/// A place's settings, and its game with the key of that game's record.
pub(super) type Found = (Option<SavedPlace>, Option<(SavedGame, Option<String>)>);

/// What a person switches on or off for the whole site.
#[derive(Clone, Copy)]
pub(super) enum Switch {
    Sound,
    Study,
    Coach,
}

const SWITCHES: [&str; 3] = ["sound", "study", "coach"];

pub(super) struct Saver {
    pub(super) store: Store,
    pub(super) place: Place,
    attributes: BTreeMap<String, String>,
    pub(super) has_changed: bool,
    /// Something was stored a moment ago, and a timer will say when that is long enough.
    pub(super) is_throttled: bool,
    has_warned: bool,
    line_saved_alone: Option<LineId>,
    /// By [`Switch`], what the person has chosen, if anything.
    switches: [Option<bool>; 3],
    /// The game and the level that were last noted as played.
    played: String,
    /// The name of the best score's records, and the score.
    best: (String, Option<i32>),
}

impl Saver {
    pub(super) fn new(store: Store, place: Place) -> Self {
        let stored = |name| store.latest(Kind::Setting, name).filter(|_| place.is_own_page);
        Self {
            switches: SWITCHES.map(|name| stored(name).map(|json| json == "true")),
            played: String::new(),
            store,
            place,
            attributes: BTreeMap::new(),
            has_changed: false,
            is_throttled: false,
            has_warned: false,
            line_saved_alone: None,
            best: (String::new(), None),
        }
    }

    pub(super) fn note_attributes(&mut self, changes: &Changes) {
        for (name, value) in changes.iter().filter(|(name, _)| !LOOKS.contains(&name.as_str())) {
            match value {
                Some(value) => self.attributes.insert(name.clone(), value.clone()),
                None => self.attributes.remove(name),
            };
        }
    }

    pub(super) fn is_given(&self, name: &str) -> bool {
        self.attributes.contains_key(name)
    }

    /// Whether the attributes could have dealt this game, where they name no one start.
    pub(super) fn could_deal(&self, config: &Config, game: &OpenGame) -> bool {
        let setup = game.timeline().setup();
        let agrees = |(spec, value): (&OptionSpec, &str)| {
            let typed = self.attributes.get(spec.name);
            let given = typed.and_then(|typed| spec.parse(typed, config.game.agents).ok());
            given.is_none_or(|given| given == value)
        };
        let named = self.attributes.get("game");
        !["seed", "load", "beat"].iter().chain(&ENTRIES).any(|name| self.is_given(name))
            && named.is_none_or(|name| name.trim().eq_ignore_ascii_case(setup.game))
            && setup.options.iter().all(agrees)
    }

    /// Makes `wanted` all that the attributes say of the start, unless they name the same challenge
    /// already. Gives the changes.
    pub(super) fn move_to(&mut self, wanted: Changes) -> Option<Changes> {
        let agrees = |name: &&str| {
            self.attributes.get(*name).map(String::as_str) == value_of(&wanted, name).flatten()
        };
        let names_one = ENTRIES.iter().any(|name| self.is_given(name));
        let is_beat_left = self.is_given("beat") && value_of(&wanted, "beat").is_none();
        if ENTRIES.iter().all(agrees) && (!names_one || agrees(&"game")) && !is_beat_left {
            return None;
        }
        let dropped = self.attributes.keys().filter(|name| starts_a_game(name));
        let changes: Changes = dropped.map(|name| (name.clone(), None)).chain(wanted).collect();
        self.note_attributes(&changes);
        self.has_changed = true;
        Some(changes)
    }

    /// Whether the attributes say nothing of the start but its game.
    pub(super) fn is_free_play(&self) -> bool {
        self.attributes.keys().all(|name| name == "game" || !starts_a_game(name))
    }

    /// The place that these attributes lead to once they name a game alone. An embed has none.
    pub(super) fn find_free_place(&self, game: &str) -> Option<SavedPlace> {
        let mut attributes = self.attributes.clone();
        attributes.retain(|name, _| !starts_a_game(name));
        attributes.insert("game".to_owned(), game.to_owned());
        let json = self.store.latest(Kind::Place, &self.place.name(&attributes))?;
        SavedPlace::parse(&json).filter(|_| self.place.is_own_page)
    }

    pub(super) fn note_played(&mut self, game: &str, level: &str) {
        if std::mem::replace(&mut self.played, format!("{game}{level}")) != self.played {
            progress::note_played(&mut self.store, game, level);
        }
    }

    fn name(&self) -> String {
        self.place.name(&self.attributes)
    }

    pub(super) fn take_over_former_names(&self) {
        for former in self.place.former_names(&self.attributes) {
            for kind in [Kind::Place, Kind::Game, Kind::Answer] {
                self.store.rename(kind, &former, &self.name());
            }
        }
    }

    /// What this tab showed last.
    pub(super) fn find_in_tab(&self) -> Option<(SavedPlace, SavedGame)> {
        let place = SavedPlace::parse(&self.store.tab_copy(Kind::Place, &self.name())?)?;
        Some((place, SavedGame::parse(&self.store.tab_copy(Kind::Game, &self.name())?)?))
    }

    /// What any tab showed last.
    pub(super) fn find_game(&self) -> Found {
        let place = self.store.latest(Kind::Place, &self.name());
        let place = place.and_then(|json| SavedPlace::parse(&json));
        let record =
            place.as_ref().and_then(|place| games::follow(&self.store, place.game.as_ref()?));
        let played = record.and_then(|(key, json)| Some((SavedGame::parse(&json)?, Some(key))));
        let unplayed = || {
            let history = place.as_ref()?.start.as_ref()?.history().ok()?;
            Some((SavedGame { is_listed: false, ..SavedGame::of(&history, 0) }, None))
        };
        let game = played.or_else(unplayed);
        (place, game)
    }

    /// Of the answers that tabs have left here, the best. A parameter that was added to the page's
    /// address hides none.
    pub(super) fn find_answer(&self) -> Found {
        let name = self.name();
        let mut keys = self.store.list(Kind::Answer, name.split('?').next().unwrap_or(&name));
        keys.retain(|key| differ_by_additions(name_of(key), &name));
        let read = |key: String| {
            Some((SavedGame::parse(&self.store.read(Kind::Answer, &key)?)?, Some(key)))
        };
        let merit = |(game, _): &(SavedGame, _)| {
            game.exercise.as_ref().map(|(_, attempts)| (attempts.was_right, attempts.count))
        };
        (None, keys.into_iter().rev().filter_map(read).max_by_key(merit))
    }

    /// Unless nothing has changed.
    pub(super) fn save(&mut self, play: &mut Play, draft: Option<&mut Draft>, place: SavedPlace) {
        if !std::mem::take(&mut self.has_changed) || !play.config.resumes || play.is_broken() {
            return;
        }
        self.is_throttled = true;
        let (timer, milliseconds) = (Timer::Save, SAVE_INTERVAL_MS);
        play.outbox.effects.push(Effect::SetTimer { timer, ticket: 0, milliseconds });
        if let Err(warning) = self.write(play, draft, place)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            play.outbox.warn(warning);
        }
    }

    fn write(
        &mut self,
        play: &mut Play,
        draft: Option<&mut Draft>,
        mut place: SavedPlace,
    ) -> Result<(), Message> {
        let (name, is_exercise) = (self.name(), play.permissions().is_exercise);
        let mut is_kept = true;
        if let Some(draft) = draft {
            is_kept &= self.keep_drawing(draft.game.as_ref(), &mut draft.key);
            place.editing = Some(draft.to_saved());
        }
        play.game.is_listed |= play.permissions().offers_help() && play.game.has_moves();
        let mut json = write_game(play, &play.game.history);
        // Where the lines are too long together, each gets a record of its own.
        if json.is_none() && play.game.history.lines().len() > 1 {
            json = write_game(play, &play.game.history.shown_alone());
            if self.line_saved_alone.replace(play.line_id()) != Some(play.line_id()) {
                play.game.key = None;
            }
        }
        self.store.set_tab_copy(Kind::Game, &name, json.as_deref());
        let json = json.ok_or(msg!("notice-too-long-to-keep"))?;

        let game = &mut play.game;
        let has_content = game.has_moves() || !game.pencil_marks.is_empty();
        if is_exercise && game.fits_address {
            game.key.take_if(|key| name_of(key) != name);
            is_kept &= self.store.update(Kind::Answer, &name, &json, &mut game.key);
        } else if has_content && !is_exercise && !game.is_passing {
            game.key.take_if(|key| !Kind::Game.holds(key));
            let fresh = format!("{}/{}", game.timeline().setup().game, self.store.fresh_name());
            let own_name = game.key.as_deref().map_or(fresh, |key| name_of(key).to_owned());
            is_kept &= self.store.update(Kind::Game, &own_name, &json, &mut game.key);
        }
        place.game = game.key.clone();
        place.start = (game.is_set_up() && !has_content).then(|| game.start());
        let place = to_json(&place);
        self.store.set_tab_copy(Kind::Place, &name, Some(&place));
        if game.fits_address && !is_exercise {
            self.store.set(Kind::Place, &name, &place);
        }
        let warning =
            if is_exercise { msg!("notice-answer-not-kept") } else { msg!("notice-not-kept") };
        is_kept.then_some(()).ok_or(warning)
    }

    /// What a reload must bring back, even if nobody has moved yet.
    pub(super) fn save_start(&mut self, play: &Play, draft: Option<&Draft>, mut place: SavedPlace) {
        self.has_changed = false;
        if play.config.resumes && !play.is_broken() {
            place.game = play.game.key.clone();
            place.editing = draft.map(Draft::to_saved);
            self.store.set_tab_copy(
                Kind::Game,
                &self.name(),
                write_game(play, &play.game.history).as_deref(),
            );
            self.store.set_tab_copy(Kind::Place, &self.name(), Some(&to_json(&place)));
        }
    }

    /// In place of the record that `key` names. Without a drawing, that record goes.
    pub(super) fn keep_drawing(
        &mut self,
        game: Option<&OpenGame>,
        key: &mut Option<String>,
    ) -> bool {
        let Some(start) = game.map(OpenGame::start) else {
            key.take().inspect(|key| self.store.remove(Kind::Drawing, key));
            return true;
        };
        self.store.update(Kind::Drawing, &start.game, &start.to_json(), key)
    }

    /// A person's best score under the game's options, at the lowest speed that they have used.
    pub(super) fn best(&self) -> Option<i32> {
        self.best.1
    }

    /// Reads the best score if another one counts now, and raises it after a move.
    pub(super) fn follow_best(&mut self, play: &Play, has_moved: bool) {
        let Play { config, game, .. } = play;
        if !config.game.keeps_best || play.challenge().is_some_and(|each| each.entry.is_some()) {
            return self.best = (String::new(), None);
        }
        let options = write_query(&game.start().options);
        let speed = game.slowest.unwrap_or(play.own_speed());
        let name = format!("{}?{options}&speed={speed}", config.game.name);
        let score = game.timeline().summary().score;
        let is_beaten =
            |best: Option<i32>| has_moved && game.is_unaided && score > best.unwrap_or(0);
        // Another tab may have done better meanwhile.
        if name != self.best.0 || is_beaten(self.best.1) {
            let records = self.store.revisions(Kind::Best, &name);
            self.best = (name, records.iter().filter_map(|(_, json)| json.parse().ok()).max());
        }
        if is_beaten(self.best.1) {
            self.best.1 = Some(score);
            self.store.set(Kind::Best, &self.best.0, &score.to_string());
        }
    }

    /// It is one of the site's own pages, and no embed.
    pub(super) fn is_on_site(&self, config: &Config) -> bool {
        self.place.is_own_page && !config.is_embedded
    }

    /// A game on somebody else's page is silent and in the study view, until it is told otherwise.
    pub(super) fn is_on(&self, switch: Switch, config: &Config) -> bool {
        let is_on_site = self.is_on_site(config);
        match (switch, self.switches[switch as usize]) {
            (Switch::Study, chosen) => !is_on_site || chosen == Some(true),
            (Switch::Sound, chosen) => chosen.unwrap_or(is_on_site),
            (Switch::Coach, chosen) => chosen != Some(false),
        }
    }

    pub(super) fn set(&mut self, switch: Switch, is_on: bool) {
        self.switches[switch as usize] = Some(is_on);
        if self.place.is_own_page {
            self.store.set(Kind::Setting, SWITCHES[switch as usize], &is_on.to_string());
        }
    }
}

/// `None` if it is too long.
fn write_game(play: &Play, history: &History) -> Option<String> {
    // Writing a game only to find it too long would hold the page up.
    if history.steps() >= MAX_CHARACTERS || history.is_written_longer_than(MAX_CHARACTERS) {
        return None;
    }
    let exercise = play.exercise.as_ref().filter(|exercise| !exercise.is_practice);
    let exercise = exercise.map(|exercise| (exercise.start, exercise.attempts.clone()));
    let challenge = play.challenge().cloned();
    Some(to_json(&SavedGame { exercise, challenge, ..play.game.to_saved(history) }))
        .filter(|json| json.len() <= MAX_CHARACTERS)
}
