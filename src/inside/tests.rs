use super::*;
use crate::games::catalog::{each_game, with_game};
use crate::kernel::testing::assert_grammatical;
use crate::kernel::view::{Color, Paint, Point, Shape, point};
use crate::kernel::{Arg, Rng};
use crate::{Match, Outcome};

/// Counts what is drawn, and refuses text that is broken or off the picture.
struct Counter {
    size: Point,
    depth: u32,
    drawn: u32,
    fills: Vec<Color>,
}

impl Painter for Counter {
    fn fill(&mut self, _: Shape, paint: Paint) {
        if let Paint::Solid(color) = paint {
            self.fills.push(color);
        }
        self.drawn += 1;
    }

    fn stroke(&mut self, _: Shape, _: Color, width: f32) {
        assert!(width.is_finite());
        self.drawn += 1;
    }

    fn text(&mut self, text: &str, at: Point, size: f32, _: Color) {
        let is_on_picture =
            (0.0..self.size.x).contains(&at.x) && (0.0..self.size.y).contains(&at.y);
        assert!(
            !text.contains('{') && size > 0.0 && (self.depth > 0 || is_on_picture),
            "{text} at {at:?}"
        );
    }

    fn push(&mut self, _: Place) {
        self.depth += 1;
    }

    fn pop(&mut self) {
        self.depth -= 1;
    }
}

fn decide(setup: &Setup, game: &Match, agent: &str) -> (Box<dyn AnyInside>, &'static str) {
    let mut inside = with_game!(setup.game, G => open::<G>(setup));
    let agent = setup.agent(agent).unwrap();
    let timeline = inside.timeline_mut();
    let codes: Vec<u8> =
        game.actions().iter().map(|name| timeline.code_of(name).unwrap()).collect();
    timeline.mirror(0, &codes).unwrap();
    let action =
        std::iter::repeat_with(|| inside.think(&agent, 50_000).unwrap()).flatten().next().unwrap();
    (inside, action)
}

fn check_step(inside: &dyn AnyInside, focus: &Focus, size: Point) {
    let frame = inside.walkthrough().unwrap().frame(focus);
    let lines = frame.code.as_ref().map_or(0, |code| code.to_string().lines().count());
    assert!(usize::from(frame.line) <= lines);
    let notes = frame.table.iter().flat_map(|table| table.notes.iter().chain([&table.title]));
    let facts = frame.node.iter().flat_map(|node| &node.facts).chain(&frame.counts);
    let texts = notes.chain(&frame.cut).chain([&frame.sentence]).map(Message::to_string);
    texts.chain(facts.map(|(title, text)| format!("{title} {text}"))).for_each(|text| {
        assert_grammatical(&text);
        assert!(!text.contains("ln 0 ") && !text.contains("NaN"), "{text}");
    });

    let mut painter = Counter { size, depth: 0, drawn: 0, fills: Vec::new() };
    let surface = Surface { size, is_dark: false, say: &Arg::to_string };
    inside.paint(focus, &mut painter, &surface);
    inside.paint_node(focus, &mut painter, &surface);
    assert!(painter.drawn > 0 && painter.depth == 0);
}

#[test]
fn a_traces_last_step_is_the_move_that_is_played_and_every_step_can_be_shown() {
    for (name, algorithms) in
        each_game!(G => (<G as crate::kernel::Game>::NAME, G::PAGE.algorithms))
    {
        for (seed, &(_, listed)) in (0..4 * algorithms.len() as u32).zip(algorithms.iter().cycle())
        {
            let options: &[_] = match name {
                "snake" => &[("size", "7x6")],
                "wumpus" => &[("rules", ["textbook", "uci", "no-retreat"][seed as usize % 3])],
                "othello" => &[("opponent", "human"), ("opening", "36")],
                _ => &[("opponent", "human")],
            };
            let agent = if listed == "mcts" { "mcts:playouts=60" } else { listed };
            let setup = Setup::new(name, seed + 1, options).unwrap();
            let (mut game, mut rng) = (Match::new(&setup), Rng::for_agent(seed));
            while game.summary().outcome == Outcome::Unfinished && game.summary().steps < 80 {
                let (inside, action) = decide(&setup, &game, agent);
                let walkthrough = inside.walkthrough().unwrap();
                let last = walkthrough.steps() - 1;
                let played = game.step(agent).unwrap();
                let frame = walkthrough.frame(&Focus { step: last, ..Focus::default() });
                // Inside keeps to the agent's own terms, where the reason is a plainer one.
                let is_plain = played.reason.key().contains("-plain-");
                assert!(frame.sentence == played.reason || is_plain, "{}", frame.sentence);
                assert!(frame.sentence.key().contains("why-"), "{}", frame.sentence);
                assert_eq!((frame.action, action), (Some(played.action), played.action));
                for round in 0..12 {
                    let mut focus = Focus {
                        step: if round == 2 { last } else { rng.below(last as u32 + 1) as usize },
                        node: None,
                        is_overview: round == 0,
                        least_type: if round % 6 == 3 { 24.0 } else { 0.0 },
                    };
                    let size =
                        [point(720.0, 560.0), point(360.0, 280.0), point(170.0, 300.0)][round % 3];
                    assert_eq!(walkthrough.frame(&focus).action.is_some(), focus.step == last);
                    if let Some(diagram) = walkthrough.diagram().filter(|_| round % 2 == 1) {
                        focus.node = diagram.node_at(
                            &focus,
                            size,
                            point(size.x * rng.unit() as f32, size.y * rng.unit() as f32),
                        );
                        focus.node = diagram.node_beside(
                            &focus,
                            rng.pick(&[(0, 1), (0, -1), (1, 0), (-1, 0)]).unwrap(),
                        );
                    }
                    check_step(&*inside, &focus, size);
                }
            }
        }
    }
}

#[test]
fn a_node_has_the_colour_of_its_side_in_either_theme() {
    let setup = Setup::new("othello", 1, &[("opponent", "human")]).unwrap();
    let (mut game, size) = (Match::new(&setup), point(720.0, 560.0));
    let [black, white] = [0x1b1c23, 0xf7f5ee].map(Color::rgb);
    for (mover, other) in [(black, white), (white, black)] {
        let agents = ["mcts:playouts=20", "alphabeta:depth=1"];
        for (agent, is_dark) in agents.into_iter().flat_map(|each| [(each, false), (each, true)]) {
            let (inside, _) = decide(&setup, &game, agent);
            (0..6).for_each(|step| check_step(&*inside, &Focus { step, ..Focus::default() }, size));
            let mut painter = Counter { size, depth: 0, drawn: 0, fills: Vec::new() };
            let after_one_move = Focus { step: 3, ..Focus::default() };
            let surface = Surface { size, is_dark, say: &Arg::to_string };
            inside.paint(&after_one_move, &mut painter, &surface);
            assert!(painter.fills.contains(&mover) && !painter.fills.contains(&other));
        }
        game.step("random").unwrap();
    }
}

#[test]
fn a_trace_that_reaches_its_cap_says_so_and_still_ends_in_the_move() {
    let cases: [(_, &[_], _); 3] = [
        ("othello", &[("opening", "24")], "alphabeta:depth=6,pruning=0"),
        ("othello", &[], "mcts:playouts=2500"),
        ("snake", &[("size", "100x100"), ("length", "1")], "search:algorithm=ucs,turn=1"),
    ];
    for (name, options, agent) in cases {
        let setup = Setup::new(name, 8, options).unwrap();
        let mut game = Match::new(&setup);
        let (inside, _) = decide(&setup, &game, agent);
        let steps = inside.walkthrough().unwrap().steps();
        for step in [0, steps - 20, steps - 1] {
            check_step(&*inside, &Focus { step, ..Focus::default() }, point(720.0, 560.0));
        }
        let last =
            inside.walkthrough().unwrap().frame(&Focus { step: steps - 1, ..Focus::default() });
        assert!(last.cut.is_some(), "{agent}");
        assert_eq!(last.action, Some(game.hint(agent).unwrap().action));
    }
}

/// Keeps what is written.
struct Texts(Vec<String>);

impl Painter for Texts {
    fn fill(&mut self, _: Shape, _: Paint) {}
    fn stroke(&mut self, _: Shape, _: Color, _: f32) {}
    fn push(&mut self, _: Place) {}
    fn pop(&mut self) {}

    fn text(&mut self, text: &str, _: Point, _: f32, _: Color) {
        self.0.push(text.to_owned());
    }
}

#[test]
fn snake_has_axes_where_they_are_asked_for_and_a_large_board_only_some_numbers() {
    use crate::games::snake::Snake;
    let written = |size, axes| {
        let timeline = Timeline::<Snake>::new(Setup::new("snake", 1, &[("size", size)]).unwrap());
        let (picture, mut texts) =
            (Picture { width: 400.0, axes, ..Picture::default() }, Texts(Vec::new()));
        paint_board::<Snake>(timeline.state(), None, &picture, &mut texts, |_, _| {});
        texts.0.join(" ")
    };
    assert_eq!(written("5x4", 0.0), "");
    assert_eq!(written("5x4", AXES), "0 0 1 1 2 2 3 3 4");
    assert!(written("60x60", AXES).starts_with("0 0 5 5 10 10"));
}
