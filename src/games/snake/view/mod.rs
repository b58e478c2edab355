//! Snake for people: its controls, its facts, and what a click means.

mod board;
mod editor;

use super::{Direction, Snake, State, levels};
use crate::kernel::level::Levels;
use crate::kernel::problem::Topic;
use crate::kernel::view::{
    Ceiling, Control, Editing, Grid, Headline, Limits, Movement, Page, Painter, Scene, Sound,
    Steering, View,
};
use crate::kernel::{Cell, Game, Message, msg};

#[rustfmt::skip]
const BUTTONS: &[Control] = &[
    Control { action: "up", keys: &["ArrowUp", "w"], slot: (1, 7, 3), icon: "m6 15 6-6 6 6" },
    Control { action: "left", keys: &["ArrowLeft", "a"], slot: (2, 4, 3), icon: "m15 6-6 6 6 6" },
    Control { action: "down", keys: &["ArrowDown", "s"], slot: (2, 7, 3), icon: "m6 9 6 6 6-6" },
    Control { action: "right", keys: &["ArrowRight", "d"], slot: (2, 10, 3), icon: "m9 6 6 6-6 6" },
];

const ALGORITHMS: &[(&str, &str)] = &[
    ("bfs", "search:algorithm=bfs"),
    ("dfs", "search:algorithm=dfs"),
    ("ucs", "search:algorithm=ucs"),
    ("greedy", "search:algorithm=greedy"),
    ("astar", "search:algorithm=astar"),
    ("pathfinder", "pathfinder"),
];

impl View for Snake {
    const PAGE: Page = Page {
        headline: Some(Headline {
            showcase: &[("seed", "1"), ("size", "10x10")],
            lab_games: 20,
            lab_options: &[("size", "10x10")],
            rivals: &["careful", "planner"],
        }),
        panels: &["race", "review"],
        keeps_best: true,
        ..Page::new(r"\B\[\d+,\d+\]", ALGORITHMS, "search")
    };
    const MOVEMENT: Movement<Self> = Movement::Steering(Steering {
        buttons: BUTTONS,
        coast: |state| state.course,
        can_follow,
        player_cell: |state| state.board.head(),
    });
    const EDITING: Option<Editing<Self>> =
        Some(Editing { tools: editor::EDITOR, edit: editor::edit });
    const LEVELS: Option<Levels> = Some(levels::LEVELS);
    const LIMITS: Limits<Self> = Limits { ceiling, ..Limits::UNKNOWN };
    const TOPICS: &[Topic] = &[super::practice::TOPIC];

    fn grid(state: &State, _: bool) -> Grid {
        let size = state.board.rules.size;
        Grid { size, margin: 0.025 * f32::from(size.0.max(size.1)), is_y_up: false }
    }

    fn paint(scene: &Scene<Self>, painter: &mut dyn Painter) {
        board::paint(scene, painter);
    }

    fn paint_ghost(ghost: &Scene<Self>, painter: &mut dyn Painter) {
        board::paint_ghost(ghost, painter);
    }

    fn facts(state: &State) -> Vec<Message> {
        vec![msg!("snake-length", length = state.board.len(), cells = state.board.room())]
    }

    /// Turns toward the cell, if it lies to one side.
    fn pointed(state: &State, cell: Cell) -> Result<Vec<Direction>, Message> {
        let head = state.board.head();
        let lead = |direction: &Direction| {
            let (dx, dy) = direction.step();
            let along =
                |step: i8, to: u8, from: u8| i32::from(step) * (i32::from(to) - i32::from(from));
            along(dx, cell.x, head.x) + along(dy, cell.y, head.y)
        };
        let is_turn =
            |&way: &Direction| state.course.is_none_or(|c| way != c && way != c.reverse());
        let turn = Direction::ALL.into_iter().filter(is_turn).max_by_key(lead);
        Ok(turn.filter(|way| lead(way) > 0).or(state.course).into_iter().collect())
    }

    fn describe(state: &State, cell: Cell, _: bool) -> (String, Vec<Message>) {
        let board = &state.board;
        let content = match board.is_occupied(cell) {
            true if cell == board.head() => Some(msg!("snake-cell-head")),
            true if board.walls().contains(&cell) => Some(msg!("snake-tool-wall")),
            true => Some(msg!("snake-cell-body")),
            false => (cell == board.food).then(|| msg!("snake-cell-food")),
        };
        (format!("[{},{}]", cell.x, cell.y), content.into_iter().collect())
    }

    /// For a screen reader: Snake shows no log.
    fn narrate(_: Option<(&State, Direction)>, after: &State) -> Vec<Message> {
        let (right, down) = after.board.rules.displacement(after.board.head(), after.board.food);
        let course =
            after.course.map(|course| msg!("snake-log-course", action = Self::label(course)));
        let (side, way) =
            (if right < 0 { "left" } else { "right" }, if down < 0 { "up" } else { "down" });
        let food = msg!(
            "snake-log-food",
            across = right.abs(),
            side = side,
            along = down.abs(),
            way = way
        );
        course.into_iter().chain([food]).collect()
    }

    fn sound(before: &State, after: &State) -> Option<Sound> {
        (after.board.len() > before.board.len()).then_some(Sound::Gain)
    }
}

fn ceiling(State { board, .. }: &State) -> Ceiling {
    Ceiling { score: board.room() as i32 - i32::from(board.rules.length), can_win: true }
}

fn can_follow(state: &State, previous: Direction, next: Direction) -> bool {
    // A snake of one cell may reverse, unless it is about to eat and so grow a neck.
    let board = &state.board;
    let (right, down) = board.rules.displacement(board.head(), board.food);
    next != previous.reverse() || (board.len() == 1 && right.abs() + down.abs() > 1)
}
