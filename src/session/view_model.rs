//! All that the shell shows around the board. It decides nothing more.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Session;
use super::board::Board;
use super::challenge_view::{self, ChallengeView, ResultView};
use super::config::{AUTO, MAX_OWN_SPEED, Part, write_speed};
use super::draft::Draft;
use super::inside::{Inside, InsideView};
use super::open_game::OpenGame;
use super::outbox::Notice;
use super::permissions::Permissions;
use super::play::{Control, LineId, Play};
use super::present::{self, PresentView};
use super::reason_view::{Reason, reason};
use super::saver::Switch;
use super::tabs::TabsView;
use crate::challenge::Entry;
use crate::challenge::Exercise;
use crate::kernel::history::{History, Line};
use crate::kernel::view::{Chip, Input, Offer, Side};
use crate::kernel::{AnyTimeline, Arg, Message, Stretch, Summary, msg};
use crate::store::games::LineResult;
use crate::store::progress;

/// Steps a second.
const SPEEDS: [f64; 12] =
    [0.5, 1.0, 2.0, 3.0, 5.0, 8.0, 12.0, 20.0, 60.0, 250.0, 1000.0, f64::INFINITY];

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ViewModel {
    pub(super) summary: Summary,
    /// The number of steps on the timeline, those after the cursor included.
    length: u32,
    /// Changes with each game that is opened.
    serial: u32,
    /// While this stays the same, the line on screen only grows.
    line: String,
    /// Changes with the line that is reviewed: in a game for two, the main one.
    main_line: String,
    main_length: u32,
    /// The board's width over its height.
    aspect: f32,
    lang: Option<&'static str>,
    theme: &'static str,
    pub(super) parts: Vec<Part>,
    offers_analysis: bool,
    pub(super) inside: Option<InsideView>,
    pub(super) tabs: TabsView,
    /// Each line of the game, the oldest first, and which of them is on screen.
    pub(super) lines: Vec<LineResult>,
    shown_line: usize,
    resumes: bool,
    /// Of the game's record.
    key: Option<String>,
    pub(super) mode: ModeView,
    pub(super) is_study: bool,
    /// While the study view is laid out for a lecture.
    pub(super) present: Option<PresentView>,
    /// The study view has a button that leads to the play view.
    offers_play: bool,
    pub(super) challenge: Option<ChallengeView>,
    pub(super) result: Option<ResultView>,
    /// The opponent's place among the game's named ones, from 1.
    rank: Option<usize>,
    /// For the play view: the buttons that apply now, and what the position means.
    offers: Vec<Offer>,
    tip: Option<Message>,
    /// The coach's, about the last move.
    pub(super) warning: Option<Message>,
    has_coach: bool,
    is_aiming: bool,
    /// A steered game cannot go on without a turn.
    is_blocked: bool,
    activity: Activity,
    is_persons_turn: bool,
    takes_moves: bool,
    is_clocked: bool,
    pub(super) takes_swipes: bool,
    pub(super) can_undo: bool,
    pub(super) can_redo: bool,
    pub(super) agent: String,
    /// The names of those that can play under the rules in force.
    pub(super) agents: Vec<&'static str>,
    /// The name of an agent that the host answers for.
    guest: Option<String>,
    /// The speed in effect, and those on offer.
    pub(super) speed: String,
    speeds: Vec<String>,
    /// Of the next game, and its seed if one is set.
    #[tsify(type = "Record<string, string>")]
    pub(super) options: BTreeMap<String, String>,
    next_seed: Option<String>,
    /// The start was edited or loaded.
    is_set_up: bool,
    facts: Vec<Message>,
    percepts: Vec<Chip>,
    best: Option<i32>,
    /// The other side first, and the player's last.
    players: Vec<Player>,
    pub(super) moves: Option<MoveList>,
    /// What has just happened, and what the player ought to know before moving.
    narration: Vec<Message>,
    pub(super) advice: Option<Message>,
    pub(super) reason: Option<Reason>,
    work: Option<Work>,
    pub(super) ending: Option<EndingView>,
    pub(super) notice: Option<Notice>,
    is_revealed: bool,
    /// The player is in the lower half of the board, so a prompt goes in the upper.
    is_player_low: bool,
    is_pencil_on: bool,
    has_sound: bool,
    /// Of a file with several games: its own number, and that of the game last opened.
    file: Option<(u32, usize)>,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum ModeView {
    Play,
    Edit { brush: &'static str },
    Exercise(ExerciseView),
    Practice(ExerciseView),
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ExerciseView {
    /// The instructor's own words, which may be empty.
    pub(super) question: String,
    pub(super) task: Message,
    asks_for_cell: bool,
    choices: Vec<String>,
    answer: Option<String>,
    is_correct: Option<bool>,
    feedback: Option<Message>,
    can_try_again: bool,
    /// An earlier attempt was right.
    was_right: bool,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
enum Activity {
    /// For a person's move or key.
    Waiting,
    /// The opponent, or a forced move, waits to be let go on.
    Held,
    Running,
    Autoplay,
    AutoplayPaused,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Player {
    side: Side,
    /// The option `opponent`, on the side that is not the player's.
    opponent: Option<String>,
    /// Who played this side of a record, where that is neither the person nor the opponent on offer.
    recorded: Option<String>,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct MoveList {
    /// 1 if the second side moves first.
    offset: u32,
    sides: Vec<Message>,
    pub(super) main: Vec<Arg>,
    pub(super) variations: Vec<Variation>,
    /// The line that the cursor is on, where it has left the main one.
    current: Option<usize>,
}

#[derive(Serialize, tsify::Tsify)]
pub(super) struct Variation {
    pub(super) line: usize,
    /// The step at which it leaves the main line.
    from: u32,
    moves: Vec<Arg>,
}

/// Something that is taking a while, and can be stopped.
#[derive(Serialize, tsify::Tsify)]
struct Work {
    share: Option<f32>,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct EndingView {
    pub(super) lines: Vec<Message>,
    /// The step, and what it decided.
    decisive: Option<(u32, Message)>,
}

/// The session as it is on screen, to be read and not changed.
#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    session: &'a Session,
    pub(super) play: &'a Play,
    /// The draft once it differs, and otherwise the game that is being played.
    pub(super) game: &'a OpenGame,
    pub(super) draft: Option<&'a Draft>,
    pub(super) board: &'a Board,
    pub(super) inside: &'a Inside,
    pub(super) permissions: Permissions<'a>,
}

impl<'a> Shown<'a> {
    pub(super) fn of(session: &'a Session) -> Self {
        let Session { play, draft, board, inside, .. } = session;
        let (game, permissions) = (session.game(), play.permissions());
        Self { session, play, game, draft: draft.as_ref(), board, inside, permissions }
    }

    pub(crate) fn timeline(self) -> &'a dyn AnyTimeline {
        self.game.timeline()
    }

    pub(super) fn has_won(self, game: &str, entry: &Entry) -> bool {
        progress::is_won(&self.session.saver.store, game, entry)
    }

    pub(crate) fn is_busy(self) -> bool {
        self.play.is_busy() || !self.session.tools.waiting.is_empty()
    }

    /// While this stays the same, the line on screen only grows.
    pub(crate) fn line_id(self) -> String {
        let LineId { serial, screen, branch } = self.play.line_id();
        let drawn = self.game.timeline().setup().position.as_ref().filter(|_| self.draft.is_some());
        format!("{serial}.{screen}.{branch}.{}", drawn.map_or("", String::as_str))
    }

    /// In a game for one, a line that was given up is not worth a review.
    pub(crate) fn reviewed_line(self) -> &'a Line {
        let history = &self.game.history;
        if self.game.has_sides() { history.main() } else { history.shown() }
    }

    pub(crate) fn file_titles(self) -> Vec<String> {
        self.session.file.as_ref().map(|file| file.games.titles()).unwrap_or_default()
    }

    pub(crate) fn canonical_agent(self, agent: &str) -> Result<String, Message> {
        let config = &self.play.config;
        config.canonical_agent(agent).map_err(|problem| config.with_label(problem))
    }

    pub(super) fn is_free_play(self) -> bool {
        self.draft.is_none() && !self.play.is_asking()
    }

    pub(super) fn is_presenting(self) -> bool {
        self.session.tabs.is_presenting()
    }

    pub(super) fn is_on_site(self) -> bool {
        self.session.saver.is_on_site(&self.play.config)
    }

    pub(super) fn best(self) -> Option<i32> {
        self.session.saver.best()
    }

    pub(crate) fn view(self) -> ViewModel {
        let Self { session, play, game, draft, board, permissions, .. } = self;
        let (config, grid) = (&play.config, self.grid());
        let (speed, speeds) = speeds(play);
        let takes_moves = play.takes_moves() && draft.is_none();
        // Where a game has secrets, its advice draws conclusions for the player.
        let may_advise = takes_moves
            && !play.control.is_autoplay()
            && (!config.game.has_secrets || permissions.shows(Part::Hint));
        let reviewed = self.reviewed_line();
        let mut options = BTreeMap::new();
        for spec in config.game.options {
            let value =
                config.options.get(spec.name).map(String::as_str).or(config.game.usual(spec.name));
            options.insert(spec.name.to_owned(), value.unwrap_or_default().to_owned());
        }
        let last_entry = config.game.has_log.then(|| game.screen.log(1).pop()).flatten();
        let (undo, redo) =
            (session.undo.back(game, permissions), session.undo.forward(game, permissions));
        ViewModel {
            summary: game.timeline().summary(),
            length: game.length(),
            serial: play.serial,
            line: self.line_id(),
            main_line: match game.has_sides() {
                true => format!("{}:{:?}", play.serial, reviewed.codes),
                false => format!("{}:{}", self.line_id(), game.length()),
            },
            main_length: reviewed.end.steps,
            aspect: grid.framed_extent().x / grid.framed_extent().y,
            lang: config.lang,
            theme: config.theme,
            parts: Part::ALL.into_iter().filter(|&part| permissions.shows(part)).collect(),
            offers_analysis: permissions.offers_analysis(),
            inside: self.inside.view(play),
            tabs: session.tabs.view(permissions),
            lines: game.history.lines().iter().map(LineResult::of).collect(),
            shown_line: game.history.shown_index(),
            resumes: config.resumes,
            key: game.key.clone(),
            mode: match (draft, &play.exercise) {
                (Some(draft), _) => ModeView::Edit { brush: draft.brush },
                (_, Some(each)) if each.is_practice => ModeView::Practice(exercise(play, each)),
                (_, Some(each)) if each.is_set() => ModeView::Exercise(exercise(play, each)),
                _ => ModeView::Play,
            },
            is_study: play.is_studied,
            present: self.is_presenting().then(|| present::view(play, self.inside)),
            offers_play: self.is_on_site() || config.view.is_some(),
            challenge: challenge_view::challenge(play),
            result: challenge_view::result(self),
            rank: play.opponents_rank(),
            offers: if takes_moves { game.screen.offers() } else { Vec::new() },
            tip: game.screen.tip(),
            warning: play.warning.as_ref().map(|warning| warning.text.clone()),
            has_coach: session.saver.is_on(Switch::Coach, config),
            is_aiming: board.is_aiming,
            is_blocked: takes_moves && game.screen.is_course_fatal(),
            activity: match play.control {
                Control::Autoplay => Activity::Autoplay,
                Control::AutoplayPaused => Activity::AutoplayPaused,
                Control::Steering | Control::Walking(_) => Activity::Running,
                _ if play.is_opponent_held() && draft.is_none() => Activity::Held,
                Control::Paused | Control::Person => Activity::Waiting,
            },
            is_persons_turn: takes_moves && play.is_persons_turn(),
            takes_moves,
            is_clocked: play.is_clocked(),
            takes_swipes: play.takes_swipes(),
            can_undo: draft.map_or(undo.is_some(), Draft::can_undo),
            can_redo: draft.map_or(redo.is_some(), Draft::can_redo),
            agent: play.agent().to_owned(),
            agents: (config.game.agents.iter().map(|agent| agent.name))
                .filter(|name| play.offers_agent(name))
                .collect(),
            guest: config.guest.clone(),
            speed,
            speeds,
            options,
            next_seed: config.seed.clone(),
            is_set_up: game.is_set_up(),
            facts: game.screen.facts(),
            percepts: game.screen.percepts(),
            best: self.best(),
            players: players(game, config.guest.as_deref()),
            moves: (game.has_sides() && permissions.shows(Part::Log)).then(|| move_list(game)),
            narration: last_entry.map(|entry| entry.lines).unwrap_or_default(),
            advice: may_advise.then(|| game.screen.notice()).flatten(),
            reason: reason(self),
            work: play.progress().map(|(progress, _)| Work { share: progress.share }),
            ending: (game.is_over() && draft.is_none()).then(|| ending(game, permissions)),
            notice: play.outbox.notice.clone(),
            is_player_low: (game.screen.player_cell())
                .is_some_and(|cell| (cell.y >= grid.size.1 / 2) != grid.is_y_up),
            is_revealed: board.is_revealed,
            is_pencil_on: board.is_pencil_on,
            has_sound: session.saver.is_on(Switch::Sound, config),
            file: session.file.as_ref().map(|file| (file.serial, file.shown)),
        }
    }
}

/// The one in effect, and those on offer.
fn speeds(play: &Play) -> (String, Vec<String>) {
    let is_steered = play.config.game.controls.input == Input::Steering;
    let is_own = is_steered && !play.control.is_autoplay();
    let of_agents = play.config.speed.unwrap_or(play.config.usual_speed());
    let speed = if is_own { play.own_speed() } else { of_agents };
    let is_offered = |&each: &f64| !is_own || each <= MAX_OWN_SPEED;
    let mut speeds: Vec<f64> = SPEEDS.into_iter().filter(is_offered).collect();
    let of_level = play.challenge().and_then(|challenge| challenge.terms.speed).map(f64::from);
    for added in of_level.into_iter().chain([speed]) {
        speeds.retain(|&each| each != added);
        speeds.insert(speeds.partition_point(|&each| each < added), added);
    }
    let speeds = speeds.into_iter().map(write_speed);
    match is_steered && !is_own {
        true => {
            (play.config.written_speed(), [AUTO.to_owned()].into_iter().chain(speeds).collect())
        }
        false => (write_speed(speed), speeds.collect()),
    }
}

fn players(game: &OpenGame, guest: Option<&str>) -> Vec<Player> {
    let line = game.history.shown();
    let (seats, is_whole) =
        (&line.seats.options, |(from, to, _): &&Stretch| *from <= 1 && *to >= line.end.steps);
    let own_agent = line.agents.first().filter(is_whole).filter(|_| line.is_finished());
    let own_agent = own_agent.map(|(.., agent)| agent.clone());
    let absent = line.seats.guest.clone().filter(|name| Some(&**name) != guest);
    let opponent = game.opponent(guest).or(seats.get("opponent").map(String::as_str));
    let mut players = Vec::new();
    for side in game.screen.sides(game.step()) {
        match seats.get("side").is_some_and(|own| own == side.id) {
            true => players.push(Player { side, opponent: None, recorded: own_agent.clone() }),
            false => players.insert(
                0,
                Player { side, opponent: opponent.map(str::to_owned), recorded: absent.clone() },
            ),
        }
    }
    players
}

fn move_list(game: &OpenGame) -> MoveList {
    let (history, sides) = (&game.history, game.screen.sides(0));
    let labels = |codes: &[u8]| codes.iter().map(|&code| game.screen.label(code)).collect();
    let variation = |(line, each): (usize, &Line)| {
        let from = each.shared_steps(history.main());
        let is_listed = from < each.end.steps && longest_along(history, line) == line;
        is_listed.then(|| Variation { line, from, moves: labels(&each.codes[from as usize..]) })
    };
    let is_off_main = history.shown().shared_steps(history.main()) < game.step();
    MoveList {
        offset: sides.iter().position(|side| side.is_to_move).unwrap_or(0) as u32,
        sides: sides.into_iter().map(|side| side.name).collect(),
        main: labels(&history.main().codes),
        variations: history.lines().iter().enumerate().filter_map(variation).collect(),
        current: is_off_main.then(|| longest_along(history, history.shown_index())),
    }
}

/// A line that goes on from the end of this one, or else this one.
fn longest_along(history: &History, line: usize) -> usize {
    let codes = &history.lines()[line].codes;
    let goes_on = |other: &Line| other.codes.len() > codes.len() && other.codes.starts_with(codes);
    history.lines().iter().position(goes_on).unwrap_or(line)
}

fn ending(game: &OpenGame, permissions: Permissions) -> EndingView {
    let mut lines = game.timeline().epilogue();
    // The rest may tell of what was never seen.
    if permissions.never_reveals() {
        lines.truncate(1);
    }
    let found =
        game.decisive_step.iter().flatten().next().filter(|_| permissions.offers_analysis());
    EndingView { lines, decisive: found.map(|found| (found.step, found.text.clone())) }
}

fn exercise(Play { game, config, .. }: &Play, exercise: &Exercise) -> ExerciseView {
    let verdict = exercise.attempts.verdict.as_ref();
    let played = game.history.main().codes.get(exercise.start as usize);
    let mover = game.screen.sides(exercise.start).into_iter().find(|side| side.is_to_move);
    ExerciseView {
        question: if exercise.is_practice || exercise.is_broken() {
            String::new()
        } else {
            config.wording.question.clone()
        },
        task: match played.zip(mover).filter(|_| exercise.is_practice) {
            Some((&code, side)) => {
                msg!("practice-task", side = side.name, played = game.screen.label(code))
            }
            None => exercise.task(),
        },
        asks_for_cell: exercise.asks_for_cell(),
        choices: exercise.choices.iter().map(|&cell| game.screen.cell_name(cell)).collect(),
        answer: verdict.map(|verdict| verdict.answer.clone()),
        is_correct: verdict.filter(|_| !exercise.is_shown).map(|verdict| verdict.is_correct),
        feedback: exercise.feedback(&*game.screen),
        can_try_again: verdict.is_some() || game.step() > exercise.start,
        was_right: exercise.attempts.was_right && !exercise.is_practice,
    }
}
