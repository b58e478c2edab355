//! What goes into a module of agents. The library is compiled once for all of them, and each
//! module's `main` calls one function of this file. The exports reach games and training only
//! through what that call has noted, so the linker drops the rest.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::Deserialize;

use super::trainer;
use crate::arena::{self, AnyRunner};
use crate::games::catalog::{borrowed, each_game, list_games};
use crate::inside::{self, AnyInside};
use crate::kernel::view::View;
use crate::kernel::{AgentChoice, Analyse, Message, Setup, Wire, msg};

type Pairs<'a> = &'a [(&'a str, &'a str)];

/// One game's functions. The catalog has the same, but would bring every game with it.
#[derive(Clone, Copy)]
pub(super) struct Linked {
    name: &'static str,
    pub(super) parse: fn(u32, Pairs) -> Result<Setup, Message>,
    place: fn(Setup, Option<String>) -> Result<Setup, Message>,
    pub(super) agent: fn(&Setup, &str) -> Result<AgentChoice, Message>,
    pub(super) runner: fn(&Setup) -> Box<dyn AnyRunner>,
    pub(super) inside: fn(&Setup) -> Box<dyn AnyInside>,
    supply: fn(&str, &[u8]),
}

/// What a replay says of its start. The page has written it, so it needs none of the large reader
/// that finds the faults of a person's file.
#[derive(Deserialize)]
struct Start {
    game: String,
    seed: u32,
    options: BTreeMap<String, String>,
    position: Option<String>,
}

thread_local! {
    static GAMES: RefCell<Vec<Linked>> = const { RefCell::new(Vec::new()) };
}

impl Linked {
    fn add<G: Analyse + View + Wire>() {
        GAMES.with_borrow_mut(|games| {
            games.push(Self {
                name: G::NAME,
                parse: Setup::parse::<G>,
                place: Setup::placed::<G>,
                agent: Setup::agent_of::<G>,
                runner: arena::open_as::<G>,
                inside: inside::open::<G>,
                supply: G::supply,
            });
        });
    }

    pub(super) fn find(name: &str) -> Result<Self, Message> {
        let found = GAMES.with_borrow(|games| games.iter().find(|game| game.name == name).copied());
        found.ok_or_else(|| msg!("error-needs-file", file = format!("agents-{name}.wasm")))
    }

    /// The game and the start of a replay.
    pub(super) fn read(replay: &str) -> Result<(Self, Setup), Message> {
        let replay: Start = serde_json::from_str(replay).map_err(Message::bad_json)?;
        let game = Self::find(&replay.game)?;
        let setup = (game.parse)(replay.seed, &borrowed(&replay.options))?;
        Ok((game, (game.place)(setup, replay.position)?))
    }

    pub(super) fn supply_all(name: &str, bytes: &[u8]) {
        GAMES.with_borrow(|games| games.iter().for_each(|game| (game.supply)(name, bytes)));
    }
}

list_games!(function_for_each!(Linked::add));

/// Links every game, and training.
#[inline(never)]
pub fn everything() {
    each_game!(G => Linked::add::<G>());
    trainer::link();
}
