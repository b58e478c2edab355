//! Othello for people: felt, discs that flip, and a log of the moves.

use super::bitboard::Square;
use super::{Move, Othello, Side, Start, State, coach, editor, formats, levels, openings};
use crate::algorithms::TwoPlayer;
use crate::games::two_player::sides;
use crate::kernel::level::Levels;
use crate::kernel::problem::Topic;
use crate::kernel::view::{
    Ceiling, Coach, Color, Editing, Grid, Headline, Limits, Movement, Page, Paint, Painter, Place,
    Scene, Shape, Sides, View, point, sine,
};
use crate::kernel::{Cell, Game, Message, msg};

const GRID: Grid = Grid { size: (8, 8), margin: 0.42, is_y_up: false };

const ALGORITHMS: &[(&str, &str)] =
    &[("minimax", "alphabeta:pruning=0"), ("alphabeta", "alphabeta:pruning=1"), ("mcts", "mcts")];

impl View for Othello {
    const PAGE: Page = Page {
        headline: Some(Headline {
            showcase: &[("seed", "1"), ("opponent", "expert:level=7"), ("opening", "2")],
            lab_games: 40,
            lab_options: &[("opening", "4")],
            rivals: &["greedy", "priority"],
        }),
        defaults: &[("opponent", "expert:level=1")],
        opponents: levels::OPPONENTS,
        panels: &["values", "review"],
        presets: &[
            ("usual", &[("start", "usual")]),
            ("balanced", &[("start", "balanced")]),
            ("puzzle", &[("start", "puzzle")]),
        ],
        ..Page::new(r"\b[a-h][1-8]\b", ALGORITHMS, "alphabeta:depth=3")
    };
    const MOVEMENT: Movement<Self> = Movement::Cursor;
    const SIDES: Option<Sides<Self>> =
        Some(Sides { both: sides::<Self>, opening: |state| openings::name(state.position) });
    const EDITING: Option<Editing<Self>> = Some(Editing {
        tools: editor::EDITOR,
        edit: |state, tool, cell| Ok(formats::record(editor::edit(state.position, tool, cell))),
    });
    const COACH: Option<Coach<Self>> = Some(coach::COACH);
    const LEVELS: Option<Levels> = Some(levels::LEVELS);
    const LIMITS: Limits<Self> = Limits {
        ceiling: |_| Ceiling { score: 64, can_win: true },
        actions: |state| state.position.legal_moves().collect(),
        is_perfect: coach::is_perfect,
    };
    const TOPICS: &[Topic] = &[crate::games::two_player::practice::TOPIC];

    fn grid(_: &State, _: bool) -> Grid {
        GRID
    }

    fn paint(scene: &Scene<Self>, painter: &mut dyn Painter) {
        paint_board(painter, scene.grid, scene.is_dark);
        paint_discs(scene, painter);
        if scene.is_interactive {
            paint_choices(scene, painter);
        }
    }

    fn pointed(state: &State, cell: Cell) -> Result<Vec<Move>, Message> {
        let action = Move::Place(Square::at(cell));
        Self::check(state, action).map(|()| vec![action])
    }

    fn describe(state: &State, cell: Cell, _: bool) -> (String, Vec<Message>) {
        let (square, position) = (Square::at(cell), state.position);
        let playable = position
            .moves()
            .contains(square)
            .then(|| msg!("othello-cell-playable", flips = position.flips(square).len()));
        let last = (state.last_placed == Some(square)).then(|| msg!("othello-cell-last"));
        (
            square.name().to_owned(),
            position
                .owner(square)
                .map(Side::name)
                .into_iter()
                .chain(playable)
                .chain(last)
                .collect(),
        )
    }

    fn notice(state: &State) -> Option<Message> {
        let position = state.position;
        if state.rules.start == Start::Puzzle && state.last_placed.is_none() {
            return Some(msg!("othello-puzzle", side = position.turn.name()));
        }
        let moves_again = state.last_placed.is_some_and(|square| position.own.contains(square));
        moves_again.then(|| msg!("othello-log-pass", side = position.turn.other().name()))
    }

    fn narrate(step: Option<(&State, Move)>, _: &State) -> Vec<Message> {
        let line = step.map(|(&State { position, .. }, action)| {
            let line = match action {
                Move::Place(to) => {
                    msg!("othello-log-move", square = to.name(), flips = position.flips(to).len())
                }
                Move::Pass => msg!("othello-log-pass"),
            };
            line.with("side", position.turn.name())
        });
        line.into_iter().collect()
    }
}

fn paint_board(painter: &mut dyn Painter, grid: Grid, is_dark: bool) {
    let [wood, inner, outer] = match is_dark {
        true => [0x2b211c, 0x1f7d52, 0x11543a],
        false => [0x4a3223, 0x2a9a63, 0x17704a],
    }
    .map(Color::rgb);
    painter.solid(grid.area(grid.margin, 0.22), wood);
    let felt = Paint::Radial { center: point(4.0, 3.4), radius: 6.2, inner, outer };
    painter.fill(GRID.area(0.0, 0.04), felt);
    let (line, ink) = (Color::rgb(0x0b3d27), Color::rgb(0xe3d0b5));
    let lines =
        "M1 0V8M2 0V8M3 0V8M4 0V8M5 0V8M6 0V8M7 0V8M0 1H8M0 2H8M0 3H8M0 4H8M0 5H8M0 6H8M0 7H8";
    painter.stroke(Shape::Path(lines), line.alpha(0.8), 0.025);
    painter.stroke(GRID.area(0.0, 0.04), line, 0.04);
    for (x, y) in [(2.0, 2.0), (6.0, 2.0), (2.0, 6.0), (6.0, 6.0)] {
        painter.solid(Shape::circle(point(x, y), 0.06), line);
    }
    grid.paint_axes(painter, ink, &|index| {
        let (column, row) = Square(index * 9).name().split_at(1);
        [column.to_owned(), row.to_owned()]
    });
}

fn paint_discs(scene: &Scene<Othello>, painter: &mut dyn Painter) {
    let position = scene.state.position;
    let before = scene.before.map_or(position, |before| before.position);
    for side in [Side::Black, Side::White] {
        for square in position.discs(side).iter() {
            let place = Place::at(GRID.center(square.cell()));
            let (place, face) = if before.empty().contains(square) {
                let drop = 1.25 - 0.25 * (scene.progress * 3.0).min(1.0);
                (place.scaled(drop, drop), side)
            } else if before.discs(side).contains(square) {
                (place, side)
            } else {
                let [lift, width] =
                    [0.0, 0.5].map(|ahead| sine((scene.eased() + ahead) * std::f32::consts::PI));
                let face = if width > 0.0 { side.other() } else { side };
                (place.scaled(width.abs().max(0.08), 1.0 + 0.12 * lift), face)
            };
            painter.within(place, |painter| disc(painter, face));
        }
    }
    if let Some(square) = scene.state.last_placed {
        painter.solid(Shape::circle(GRID.center(square.cell()), 0.075), Color::rgb(0xf03e3e));
    }
}

fn paint_choices(scene: &Scene<Othello>, painter: &mut dyn Painter) {
    let position = scene.state.position;
    let dot = if position.turn == Side::Black {
        Color::BLACK.alpha(0.4)
    } else {
        Color::WHITE.alpha(0.55)
    };
    for cell in position.moves().cells() {
        painter.solid(Shape::circle(GRID.center(cell), 0.12), dot);
    }
    if let Some(cell) = scene.cursor {
        let center = GRID.center(cell);
        if position.moves().contains(Square::at(cell)) {
            painter.within(Place::at(center).faded(0.55), |painter| disc(painter, position.turn));
        }
        painter.stroke(
            Shape::centered(center, point(0.94, 0.94), 0.08),
            Color::WHITE.alpha(0.8),
            0.04,
        );
    }
}

fn disc(painter: &mut dyn Painter, side: Side) {
    let [inner, outer, rim] = match side {
        Side::Black => [0x4b4f5c, 0x101116, 0x000000],
        Side::White => [0xffffff, 0xdedbd2, 0xa8a498],
    }
    .map(Color::rgb);
    painter.solid(Shape::circle(point(0.02, 0.06), 0.41), Color::BLACK.alpha(0.28));
    painter.solid(Shape::circle(point(0.0, 0.02), 0.4), rim);
    let shine = Paint::Radial { center: point(-0.14, -0.18), radius: 0.6, inner, outer };
    painter.fill(Shape::circle(point(0.0, -0.01), 0.4), shine);
}
