//! The parts of the view model about a goal: how far the player is, and how the game has ended.

use serde::Serialize;

use super::Shown;
use super::challenges::won;
use super::config::{Changes, Part, change};
use super::play::Play;
use crate::challenge::{Challenge, Entry, Measure};
use crate::games::catalog;
use crate::kernel::level::Aim;
use crate::kernel::question::Finish;
use crate::kernel::view::Input;
use crate::kernel::view::screen::Chooser;
use crate::kernel::{Arg, Message, Outcome, msg};

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct ChallengeView {
    #[tsify(type = "[string, string] | undefined")]
    pub(super) entry: Option<Entry>,
    par: Option<u32>,
    race: Option<RaceStanding>,
    /// What is asked for, or how the last move has done.
    pub(super) task: Option<Message>,
    /// A friend's result.
    beat: Option<Message>,
    pub(super) is_helped: bool,
}

#[derive(Serialize, tsify::Tsify)]
struct RaceStanding {
    target: i32,
    /// The ghost's.
    score: i32,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct ResultView {
    pub(super) is_success: bool,
    /// The person has played it without help.
    pub(super) is_own: bool,
    pub(super) headline: Message,
    details: Vec<Message>,
    /// Out of three, where there is a par.
    pub(super) stars: Option<u8>,
    /// Whose result, and what it is.
    pub(super) rows: Vec<(Message, Message)>,
    /// A button's label, and what it opens.
    #[tsify(type = "[Message, [string, string | undefined][]] | undefined")]
    pub(super) next: Option<(Message, Changes)>,
    /// What a friend would have to beat.
    pub(super) beat: Option<(i32, Message)>,
}

pub(super) fn challenge(play: &Play) -> Option<ChallengeView> {
    let (Challenge { entry, terms, beat, .. }, game) = (play.challenge()?, &play.game);
    let race = terms.ghost.as_ref().and_then(|ghost| {
        let Aim::Reach(target) = terms.aim else { return None };
        let played = &ghost.codes[..ghost.position(game.step() as f32) as usize];
        Some(RaceStanding { target, score: game.screen.score_after(played) })
    });
    let task = (terms.aim == Aim::Puzzle).then(|| match own_last_move(play) {
        Some(last) => msg!("puzzle-right", action = last),
        None => msg!("puzzle-task"),
    });
    Some(ChallengeView {
        entry: entry.clone(),
        par: terms.par.map(|(par, _)| par),
        race,
        task,
        beat: beat.map(|result| in_words(play, Some(result))),
        is_helped: !play.is_own_work(),
    })
}

fn own_last_move(Play { game, .. }: &Play) -> Option<Arg> {
    let step = (0..game.step()).rfind(|&step| game.screen.chooser(step) == Chooser::Player)?;
    Some(game.screen.label(game.code_at(step)?))
}

pub(super) fn result(shown: Shown) -> Option<ResultView> {
    let Shown { play, game, permissions, .. } = shown;
    if !play.has_ended() || play.is_asking() || shown.draft.is_some() {
        return None;
    }
    let (challenge, measure, is_own) = (play.challenge(), play.measure(), play.is_own_work());
    let finish = Finish::from(game.timeline().summary());
    let own = measure.result(finish);
    let is_best = game.is_unaided && shown.best() == Some(finish.score);
    let is_success = match challenge {
        Some(_) => play.is_won(),
        None => finish.outcome == Outcome::Win || is_best,
    };
    let (aim, par) = challenge.map_or((Aim::Win, None), |each| (each.terms.aim, each.terms.par));
    let ghost = challenge.and_then(|challenge| challenge.terms.ghost.as_ref());
    let beat = challenge.and_then(|challenge| challenge.beat);
    let merit = |result: Option<i32>| result.map(|result| measure.merit(result));
    // Whoever has followed a friend's link has come to beat that result.
    let is_outdone = is_success && is_own && merit(own) < merit(beat);
    let stars = challenge.filter(|_| par.is_some() && is_success && is_own);
    let stars = stars.map(|challenge| challenge.stars(finish.steps));

    let mut lines = game.timeline().epilogue().into_iter();
    let mut epilogue = lines.next();
    let headline = match (aim, is_success, play.opponents_rank()) {
        _ if is_outdone => Some(msg!("result-friend-ahead")),
        (Aim::Reach(_), true, _) if ghost.is_some_and(|ghost| ghost.finish() == finish.steps) => {
            Some(msg!("result-race-tied"))
        }
        (Aim::Reach(_), true, _) => Some(msg!("result-race-won")),
        (Aim::Reach(_), false, _) if epilogue.is_none() => Some(msg!("result-race-lost")),
        (Aim::Puzzle, true, _) => Some(msg!("result-solved")),
        (Aim::Puzzle, false, _) => {
            own_last_move(play).map(|last| msg!("puzzle-wrong", action = last))
        }
        (Aim::Win, true, Some(rank)) if is_own => {
            let name = Message::new(format!("{}-level-{rank}", play.config.game.name));
            Some(msg!("result-beaten", name = name))
        }
        _ if is_best && finish.outcome != Outcome::Win => Some(msg!("result-best")),
        _ => None,
    };
    let headline = headline.or_else(|| epilogue.take())?;
    let detail = match (beat.filter(|_| !is_outdone), par.zip(stars)) {
        _ if challenge.is_some() && is_success && !is_own => Some(msg!("result-helped")),
        (Some(_), _) if is_own => Some(match merit(own).cmp(&merit(beat)) {
            std::cmp::Ordering::Greater => msg!("result-friend-beaten"),
            std::cmp::Ordering::Equal => msg!("result-friend-matched"),
            std::cmp::Ordering::Less => msg!("result-friend-ahead"),
        }),
        (_, Some(((par, _), 1 | 2))) => Some(msg!("result-par-missed", par = par)),
        (_, Some(((par, _), _))) => Some(msg!("result-par-met", par = par)),
        _ => epilogue,
    };

    let player = match game.history.shown().agents.is_empty() {
        true => msg!("player-you"),
        false => msg!("result-autoplay"),
    };
    let rival = game.rival.flatten().map(|rival| (msg!("result-ai"), measure.result(rival)));
    let others = rival
        .into_iter()
        .chain(ghost.map(|ghost| (msg!("result-ghost"), Some(ghost.finish() as i32))))
        .chain(beat.map(|_| (msg!("result-friend"), beat)));
    let is_compared = play.is_compared();
    let rows = [(player, own)].into_iter().chain(others).filter(|_| is_compared);
    let is_shared = is_compared && is_own && permissions.shows(Part::Share);
    Some(ResultView {
        is_success: is_success && !is_outdone,
        is_own,
        headline,
        // Where there are sides, the rest tells how the score was counted. A cave's would spoil it.
        details: detail.into_iter().chain(lines.filter(|_| game.has_sides())).collect(),
        stars,
        rows: rows.map(|(whose, result)| (whose, in_words(play, result))).collect(),
        next: next(shown),
        beat: own.filter(|_| is_shared).map(|result| (result, in_words(play, own))),
    })
}

fn in_words(play: &Play, result: Option<i32>) -> Message {
    let (Some(count), game) = (result, &play.config.game) else { return msg!("result-none") };
    match play.measure() {
        Measure::Score if play.game.has_sides() => {
            let outcome = ["loss", "draw", "win"][(count.signum() + 1) as usize];
            msg!("result-lead", outcome = outcome, count = count.unsigned_abs())
        }
        Measure::Score => Message::new(format!("{}-result", game.name)).with("count", count),
        _ if game.controls.input == Input::Steering => msg!("result-steps", count = count),
        _ => msg!("result-actions", count = count),
    }
}

/// What follows the game that has ended: the next of its kind, or else a new free game.
pub(super) fn next(shown: Shown) -> Option<(Message, Changes)> {
    let Shown { play, permissions, .. } = shown;
    let (game, challenge) = (&play.config.game, play.challenge());
    let entry = match challenge {
        Some(challenge) => challenge.address().cloned(),
        None => won(play).map(|(entry, _)| entry),
    };
    let count = challenge.map_or(game.opponents.len() as u32, |challenge| challenge.count);
    let following = entry.and_then(|(kind, value)| {
        if kind == "daily" {
            // A course page keeps the game that it has embedded.
            let entry = (kind.clone(), value.clone());
            let is_open = |&name: &&str| name != game.name && !shown.has_won(name, &entry);
            let later = catalog::with_levels().find(is_open).filter(|_| shown.is_on_site())?;
            return Some((kind, vec![change("game", later), change("daily", &value)]));
        }
        let number = value.parse::<u32>().ok().filter(|&number| number < count)? + 1;
        let changes = vec![change(&kind, &number.to_string())];
        Some((
            if kind == "level" && play.game.has_sides() { "opponent".into() } else { kind },
            changes,
        ))
    });
    let free = match challenge {
        Some(challenge) if challenge.is_dealt => "puzzle",
        Some(_) => "free",
        None => "game",
    };
    let (kind, changes) = following.unwrap_or((free.to_owned(), vec![("seed".into(), None)]));
    permissions.shows(Part::New).then(|| (msg!("result-next", kind = kind), changes))
}
