//! Questions about a search from the head to the food, around a snake that holds still.

use super::agents::search_picture::{self, Status, Tile};
use super::{Board, Direction, Rules, Snake, State};
use crate::algorithms::search::{self, Node, Step, search};
use crate::algorithms::{Strategy, Untraced};
use crate::kernel::problem::{BoardFigure, Choice, Key, Problem, Topic, listed};
use crate::kernel::view::{Painter, View};
use crate::kernel::{Cell, Message, Rng, msg};

const RULES: Rules = Rules { size: (7, 7), wraps: false, is_tail_free: true, length: 4, walls: 5 };

pub(super) const TOPIC: Topic = Topic {
    name: "search",
    questions: [
        ("path", path),
        ("bfs", |rng| next(Strategy::BreadthFirst, rng)),
        ("f", f_value),
        ("greedy", |rng| next(Strategy::Greedy, rng)),
        ("astar", |rng| next(Strategy::AStar, rng)),
    ],
};

struct Way<'a> {
    board: &'a Board,
    goal: Cell,
}

impl search::Problem for Way<'_> {
    type State = Cell;

    fn start(&self) -> Cell {
        self.board.head()
    }

    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.goal
    }

    fn successors(&self, cell: Cell) -> impl Iterator<Item = (Cell, u32)> {
        let beside = Direction::ALL.into_iter().filter_map(move |way| RULES.neighbour(cell, way));
        beside.filter(|&next| !self.board.is_occupied(next)).map(|next| (next, 1))
    }

    fn heuristic(&self, cell: Cell) -> f64 {
        distance(cell, self.goal).into()
    }

    fn number(&self, cell: Cell) -> usize {
        RULES.index(cell)
    }

    fn state_count(&self) -> usize {
        RULES.cells()
    }
}

fn distance(from: Cell, to: Cell) -> u32 {
    u32::from(from.x.abs_diff(to.x) + from.y.abs_diff(to.y))
}

fn name(cell: Cell) -> String {
    format!("[{},{}]", cell.x, cell.y)
}

fn deal(rng: &mut Rng) -> Option<State> {
    let mut state = State::new(RULES, rng.fork());
    for _ in 0..rng.below(8) {
        let is_open = |way: &Direction| state.board.try_move(*way).is_ok();
        state.apply(rng.pick(&Vec::from_iter(Direction::ALL.into_iter().filter(is_open)))?);
    }
    Some(state)
}

/// One of the shortest, where the snake or a wall makes it longer than the distance.
fn detour(board: &Board, goal: Cell) -> Option<Vec<Cell>> {
    let path = search(&Way { board, goal }, Strategy::BreadthFirst, &mut Untraced)?;
    (path.len() as u32 > distance(board.head(), goal) + 1).then_some(path)
}

fn tile(cell: Cell, status: Status, value: impl ToString) -> Tile {
    Tile { cell, status, value: value.to_string(), terms: None }
}

/// Numbered by the steps that they take.
fn tiles_along(path: &[Cell]) -> Vec<Tile> {
    (1..).zip(&path[1..]).map(|(steps, &cell)| tile(cell, Status::Expanded, steps)).collect()
}

/// `tiles` are those of the question, and those of the working.
fn problem(state: State, prompt: Message, key: Key, tiles: [Vec<Tile>; 2]) -> Problem {
    let (board, grid) = (state.board.clone(), Snake::grid(&state, false));
    let blocked = board.body().iter().skip(1).chain(board.walls()).map(|&cell| name(cell));
    let of_status = |status| {
        let told = |tile: &Tile| format!("{} {}", name(tile.cell), tile.value).trim().to_owned();
        listed(tiles[0].iter().filter(|tile| tile.status == status).map(told))
    };
    let description = msg!(
        "set-lawn",
        head = name(board.head()),
        food = name(board.food),
        blocked = listed(blocked),
        expanded = of_status(Status::Expanded),
        frontier = of_status(Status::Frontier)
    );
    let overlay = move |painter: &mut dyn Painter, pixel, is_solved: bool| {
        let tiles = &tiles[usize::from(is_solved)];
        search_picture::paint(painter, &board, tiles, [&[], &[]], grid, pixel);
    };
    let (marks, overlay) = (Default::default(), Some(Box::new(overlay) as _));
    Problem {
        prompt,
        givens: vec![msg!("set-rules-search")],
        figure: Box::new(BoardFigure::<Snake> { state, marks, overlay }),
        description,
        key,
        working: Vec::new(),
    }
}

fn path(rng: &mut Rng) -> Option<Problem> {
    let state = deal(rng)?;
    let path = detour(&state.board, state.board.food)?;
    let (cost, straight) = (path.len() - 1, distance(state.board.head(), state.board.food));
    let tiles = [Vec::new(), tiles_along(&path)];
    Some(Problem {
        working: vec![msg!("set-step-path", cost = cost, straight = straight)],
        ..problem(state, msg!("set-ask-path"), Key::Number(cost as f64), tiles)
    })
}

fn f_value(rng: &mut Rng) -> Option<Problem> {
    let (state, cell) = (deal(rng)?, RULES.cell(rng.below(RULES.cells() as u32) as usize));
    let food = state.board.food;
    let path = detour(&state.board, cell).filter(|path| !path.contains(&food))?;
    let (g, h) = (path.len() as u32 - 1, distance(cell, food));
    let mut solved = tiles_along(&path);
    solved.pop();
    solved.push(Tile { terms: Some(format!("{g}+{h}")), ..tile(cell, Status::Current, g + h) });
    let (prompt, key) = (msg!("set-ask-f", cell = name(cell)), Key::Number((g + h).into()));
    let mut problem = problem(state, prompt, key, [vec![tile(cell, Status::Current, "?")], solved]);
    problem.givens.push(msg!("set-rules-f"));
    let (across, down) = (cell.x.abs_diff(food.x), cell.y.abs_diff(food.y));
    problem.working = vec![
        msg!("set-step-g", g = g),
        msg!("set-step-h", across = across, down = down, h = h),
        msg!("set-step-f", g = g, h = h, f = g + h),
    ];
    Some(problem)
}

/// The nodes that have been expanded, and the frontier, after so many expansions.
fn snapshot(board: &Board, strategy: Strategy, count: usize) -> Option<[Vec<Node<Cell>>; 2]> {
    let mut steps = Vec::new();
    search(&Way { board, goal: board.food }, strategy, &mut |step| steps.push(step))?;
    let (mut expanded, mut frontier) = (Vec::new(), Vec::<Node<Cell>>::new());
    for step in steps {
        let (Step::Push(node) | Step::Pop(node)) = step;
        match step {
            _ if node.state == board.food => return None,
            Step::Pop(_) if expanded.len() == count => return Some([expanded, frontier]),
            Step::Pop(_) => expanded.push(node),
            Step::Push(_) => {}
        }
        frontier.retain(|other| other.state != node.state);
        frontier.extend(matches!(step, Step::Push(_)).then_some(node));
    }
    None
}

fn next(strategy: Strategy, rng: &mut Rng) -> Option<Problem> {
    let state = deal(rng)?;
    let (food, grid) = (state.board.food, Snake::grid(&state, false));
    let [expanded, mut frontier] = snapshot(&state.board, strategy, 3 + rng.below(8) as usize)?;
    // Their order must not tell which is the oldest.
    frontier.sort_by_key(|node| RULES.index(node.state));
    let h = |node: &Node<Cell>| distance(node.state, food);
    let priority = |node: &Node<Cell>| strategy.priority(node).map_or(node.g, |f| f as u32);
    let least = frontier.iter().map(priority).min()?;
    let is_right = |node: &Node<Cell>| priority(node) == least;
    let right = || frontier.iter().filter(|node| is_right(node));
    (frontier.len() >= 4 && 2 * right().count() <= frontier.len()).then_some(())?;
    // Another algorithm's choice must not always do.
    let nearest = frontier.iter().min_by_key(|node| h(node))?;
    let shallowest = frontier.iter().min_by_key(|node| node.g)?;
    let rival = if strategy == Strategy::Greedy { shallowest } else { nearest };
    (!is_right(rival) || rng.chance(0.1)).then_some(())?;

    let tiles = [false, true].map(|is_solved| {
        let waiting = |node: &Node<Cell>| match (is_solved, strategy) {
            (false, Strategy::BreadthFirst) => tile(node.state, Status::Frontier, ""),
            (false, _) => tile(node.state, Status::Frontier, node.g),
            (true, _) => Tile {
                terms: (strategy == Strategy::AStar).then(|| format!("{}+{}", node.g, h(node))),
                ..tile(node.state, Status::Frontier, priority(node))
            },
        };
        let done = |node: &Node<Cell>| match is_solved && strategy.is_informed() {
            true => tile(node.state, Status::Expanded, ""),
            false => tile(node.state, Status::Expanded, node.g),
        };
        expanded[1..].iter().map(done).chain(frontier.iter().map(waiting)).collect()
    });
    let choice =
        |node: &Node<Cell>| Choice::on_board(name(node.state), grid, node.state, is_right(node));
    let key = Key::One(frontier.iter().map(choice).collect());
    let (prompt, rules, step) = match strategy {
        Strategy::Greedy => (msg!("set-ask-greedy"), msg!("set-rules-h"), msg!("set-step-greedy")),
        Strategy::AStar => (msg!("set-ask-astar"), msg!("set-rules-h"), msg!("set-step-astar")),
        _ => (msg!("set-ask-bfs"), msg!("set-rules-bfs"), msg!("set-step-bfs")),
    };
    let mut problem = problem(state, prompt, key, tiles);
    problem.givens.extend([msg!("set-rules-frontier"), rules]);
    problem.working = vec![step.with("least", least)];
    Some(problem)
}
