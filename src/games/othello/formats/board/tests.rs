use crate::games::othello::bitboard::Square;
use crate::games::othello::formats::obf;
use crate::games::othello::formats::tests::{error, import};
use crate::games::othello::{Move, Position, Side};
use crate::kernel::{Action, Rng};

/// White is to move, and the sides have different numbers of discs.
fn example() -> Position {
    Position::of_moves("f5d6c3d3c4")
}

/// The symbols for Black, White, an empty square and a legal move.
type Symbols = [&'static str; 4];

fn cells(position: Position, [black, white, empty, mark]: Symbols) -> Vec<Vec<&'static str>> {
    let cell = |square| match position.owner(square) {
        Some(Side::Black) => black,
        Some(Side::White) => white,
        None if position.moves().contains(square) => mark,
        None => empty,
    };
    (0..8).map(|y| (0..8).map(|x| cell(Square(8 * y + x))).collect()).collect()
}

fn draw(symbols: Symbols) -> String {
    cells(example(), symbols).iter().map(|row| row.join(" ") + "\n").collect()
}

fn plain() -> String {
    draw(["X", "O", ".", "."])
}

fn swapped() -> String {
    draw(["O", "X", ".", "."])
}

fn starts(text: &str) -> Result<Vec<Position>, String> {
    let records = import(text.as_bytes()).map_err(|error| error.to_string())?.records;
    let start = |position: Option<String>| {
        position.map_or(Position::START, |text| obf::parse(&text).unwrap())
    };
    Ok(records.into_iter().map(|record| start(record.position)).collect())
}

#[track_caller]
fn assert_loads(text: &str) {
    assert_eq!(starts(text), Ok(vec![example()]), "\n{text}");
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let message = starts(text).expect_err(text);
    assert!(message.contains(words), "\n{text}\n{message}");
}

fn counts() -> [u32; 2] {
    [Side::Black, Side::White].map(|side| example().discs(side).len())
}

#[test]
fn a_symbol_means_what_the_rest_of_the_board_leaves_for_it() {
    for symbols in [
        ["X", "O", ".", "*"],
        ["*", "O", "-", "."],
        ["X", "O", "-", "x"],
        ["●", "○", "+", "+"],
        ["B", "W", "_", "?"],
        ["X", "0", ".", "."],
        ["■", "□", "·", "·"],
        ["##", "()", "..", ".."],
    ] {
        assert_loads(&format!("{}White to move", draw(symbols)));
    }
    let marked = draw(["X", "O", ".", "*"]);
    assert_loads(&format!("{} O", marked.replace([' ', '\n'], "")));
    // The stars are White's moves, so they cannot be Black's.
    assert_refused(&format!("{marked}Black to move"), "“*” has two readings");
    let one_star = plain().replacen('.', "*", 1);
    assert_refused(&format!("{one_star}White to move"), "a disc, or an empty square");
    assert_loads(&format!("{one_star}White to move\n* = empty"));
    assert_refused(&format!("{}White to move", plain().replacen('X', "x", 1)), "“x”");
    assert_refused(
        &format!("{}White to move", draw(["1", "2", "0", "0"])),
        "a white disc, or a black disc",
    );
}

#[test]
fn a_legend_is_obeyed_and_one_in_doubt_is_named() {
    for legend in [
        "Puzzle 3 (black=O, white=X)",
        "O = black  X = white",
        "Black: O White: X",
        "Black (O) vs White (X)",
        "o is black",
        "Black plays O.",
        "X for the white discs",
        "B=O W=X",
        "O\tBlack",
        "Os are black",
        "Black is O. Find the win.",
        "黑=O，白=X",
    ] {
        assert_loads(&format!("{legend}\n{}White to move", swapped()));
        assert_loads(&format!("{}X to move\n\n{legend}", swapped()));
        assert_loads(&format!("{legend}\n{} X", swapped().replace([' ', '\n'], "")));
    }
    assert_loads(&format!("{}White's turn (X)", swapped()));
    assert_loads(&format!("1 = white, -1 = black\n{}1 to move", draw(["-1", "1", "0", "0"])));
    assert_loads(&format!("R: black, Y: white\n{}White to move", draw(["R", "Y", ".", "."])));
    for doubt in [
        "Black is drawn using O today",
        "Black/White = O/X",
        "(colours swapped)",
        "Black: O. Find the win",
        "X = black, X = white",
    ] {
        assert_refused(&format!("{doubt}\n{}White to move", swapped()), "Line 1");
    }
    for table in ["Black:\nO", "Black  White\nO      X"] {
        assert_refused(&format!("{table}\n{}White to move", swapped()), "Line 2");
    }
    for no_legend in [
        "Black: O. Marsh",
        "White: X. Li",
        "Black: O'Neill",
        "B. Sato vs O. van Dijk",
        "White takes an X-square",
        "X = black",
        "Black and White are X and O",
    ] {
        assert_loads(&format!("{no_legend}\n{}White to move", plain()));
    }
    assert_loads(&format!("* White to move\n{}", draw(["*", "O", "-", "-"])));
}

#[test]
fn only_a_line_that_gives_the_turn_gives_it() {
    let [black, white] = counts();
    for other in [
        "Black player: Ada",
        "Black moves: 5",
        "After Black's move",
        "Last turn: Black",
        "Black played well",
        "黒番: 山田",
        "黑白棋",
        "Winner:\nBlack",
        &format!("Black: {black}  White: {white}"),
    ] {
        assert_loads(&format!("{other}\n{}White to move", plain()));
        assert_loads(&format!("{}{other}\nWhite to move", plain()));
        assert_refused(&format!("{other}\n{}", plain()), "whose move");
    }
    for turn in [
        "白番",
        "次は白番です",
        "轮到白方走",
        "白先",
        "Next player: O",
        "To move: White",
        "It is White's turn.",
        "**White** to play",
        "Turn 7: W",
        "White\u{a0}to\u{a0}move",
    ] {
        assert_loads(&format!("{}{turn}", plain()));
    }
    assert_refused(
        &format!("Black to move\n{}White to move", plain()),
        "Black by line 1, and White by line 10",
    );
}

#[test]
fn counts_tell_the_colours_apart_or_are_held_against_them() {
    let [black, white] = counts();
    assert_ne!(black, white);
    let caption = format!("Black {black}, White {white}\nWhite to move");
    assert_loads(&format!("{}{caption}", draw(["2", "1", "0", "0"])));
    assert_refused(&format!("{}{caption}", swapped()), "other way round");
    let notes =
        import(format!("{}Black 40, White 24\nWhite to move", plain()).as_bytes()).unwrap().notes;
    assert!(notes[0].to_string().contains(&format!("{black} black")), "{notes:?}");
}

#[test]
fn the_screens_of_edax_and_egaroucid_are_read() {
    let [black, white] = counts();
    let screen = |head: &str, symbols, beside: &dyn Fn(usize) -> String| {
        let rows = (1..).zip(cells(example(), symbols));
        let rows = rows.map(|(y, row)| format!("{y} {} {}\n", row.join(" "), beside(y)));
        format!("{head}\n{}", rows.collect::<String>())
    };
    let remarks = [
        "",
        "",
        "WHITE to move",
        "ply 7 54 empties",
        &format!("BLACK: {black} WHITE: {white}"),
        "BLACK Remaining -s",
        "WHITE Remaining -s",
        "",
    ];
    assert_loads(&screen("  a b c d e f g h ", ["X", "O", ".", "."], &|y| {
        format!("  {}", remarks[y - 1])
    }));

    let edax = ["*", "O", "-", "."];
    let remarks = [
        "",
        "O to move",
        "",
        "O: discs =  6    moves =  5",
        "*: discs =  4    moves =  7",
        "empties = 54      ply =  7",
        "",
        "",
    ];
    assert_loads(&screen("  A B C D E F G H", edax, &|y| format!("{y} {}", remarks[y - 1])));

    let remarks = [
        "    0:00.000",
        "  4 discs   7 moves",
        "",
        " ply  7 (54 empties)",
        "   White's turn (O)",
        "",
        "  6 discs   5 moves",
        "    0:01.250",
    ];
    let numbers =
        |y| if y == 4 { "|  |  |  |()|##| 4|  |  |" } else { "|  |  |  |  |  |  |  |  |" };
    let head = "  A B C D E F G H            BLACK            A  B  C  D  E  F  G  H";
    let play = screen(head, edax, &|y| format!("{y} {:<23}{y} {} {y}", remarks[y - 1], numbers(y)));
    assert_loads(&(play + &head.replace("BLACK", "WHITE")));
}

#[test]
fn a_line_that_could_be_a_row_is_never_a_title() {
    let board = plain();
    let rows: Vec<&str> = board.lines().collect();
    assert_refused(&format!(". . Q . . . . .\n{board}White to move"), "has 9");
    assert_refused(&format!("White to move\n{}", board.replacen(". ", "", 1)), "Line 2");
    assert_refused(&format!("--------\n{}\nWhite to move", rows[1..].join("\n")), "has 7");
    assert_refused(
        &format!("{}White to move", board.replace('\n', "     . . . X O . . .\n")),
        "8 squares",
    );
    // These moves would be legal from the usual start.
    assert_refused(&format!("{}\nWhite to move\nf5 d6", rows[1..].join("\n")), "has 7");
    assert_refused("3     X O\n4     X X X\n5       O X X\nWhite to move\nf5 d6", "8 squares");
    let barred = board.replace(' ', "|").replace('\n', "|\n|").replace('.', " ");
    assert_loads(&format!("White to move\n|{}", barred.trim_end_matches('|')));
    assert_refused(&format!("White to move\n|{}", barred.replacen("|X|O|", "|X|", 1)), "Line 4");
    assert_refused(&format!("White to move\n|{}", barred.replacen("|O|", "|O|O|", 1)), "Line 4");
    assert_refused(&format!("X {}", &obf::write(example())[1..]), "64 squares");
    assert_loads(&format!("Puzzle 1\n--------\n{board}--------\nWhite to move"));
    assert_loads(&format!("Position: {}", obf::write(example())));
    assert_loads(&format!("[Board \"{}\"]", obf::write(example())));
}

#[test]
fn each_of_several_boards_has_its_own_caption() {
    let (board, other) = (plain(), example().pass());
    for text in [
        format!("White to move\n{board}Black to move\n{board}"),
        format!("{board}White to move\n{board}Black to move"),
        format!("{board}White to move\n\nBlack to move\n{board}"),
        format!("O = black\n\n{0}\nWhite to move\n\n{0}\nBlack to move", swapped()),
        format!("X = black\n{board}White to move\n\nX = white\n{}Black to move", swapped()),
    ] {
        assert_eq!(starts(&text), Ok(vec![example(), other]), "\n{text}");
    }
}

#[test]
fn a_board_of_move_numbers_is_its_game() {
    let game = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7";
    let mut cells = cells(Position::START, ["●", "○", ".", "."])
        .concat()
        .into_iter()
        .map(String::from)
        .collect::<Vec<_>>();
    for (number, name) in (1..).zip(game.split(' ')) {
        cells[usize::from(Move::parse(name).unwrap().code())] = format!("{number:>2}");
    }
    let sheet = |joint: &str| {
        cells
            .chunks(8)
            .map(|row| format!("{joint}{}{joint}\n", row.join(joint)))
            .collect::<String>()
    };
    for text in [sheet(" "), sheet("|").replace('.', "  ").replace('●', "##").replace('○', "()")]
    {
        assert_eq!(import(text.as_bytes()).unwrap().records[0].actions, game, "{text}");
    }
    assert!(error(&sheet(" ").replace("10", "11")).contains("number 10 exactly once"));
}

/// Symbols, and the legend without which they are misleading or open.
const ALPHABETS: [(Symbols, &[&str]); 16] = [
    (["X", "O", "-", "-"], &[]),
    (["x", "o", ".", "."], &[]),
    (["B", "W", "_", "_"], &[]),
    (["●", "○", "・", "・"], &[]),
    (["⚫", "⚪", "🟩", "🟩"], &[]),
    (["Ｘ", "Ｏ", "－", "－"], &[]),
    (["*", "O", "-", "."], &[]),
    (["#", "O", ".", "."], &[]),
    (["@", "O", ".", "."], &[]),
    (["X", "O", ".", "*"], &[]),
    (["●", "○", "·", "+"], &[]),
    (
        ["O", "X", ".", "."],
        &["black=O, white=X", "O: Black  X: White", "X is white", "Black (O) - White (X)"],
    ),
    (["O", "X", "-", "*"], &["O = black", "Black has the O pieces", "Black and White are O and X"]),
    (["○", "●", ".", "."], &["○黑 ●白", "● white, ○ black", "colours inverted"]),
    (["O", "*", "-", "-"], &["* = white", "Black: O, White: *"]),
    (["2", "1", "0", "0"], &["1 = white, 2 = black", ""]),
];

const TURNS: [[&str; 2]; 9] = [
    ["Black to move", "White to move"],
    ["BLACK to play and win", "WHITE to play and win"],
    ["Black's turn", "White’s turn"],
    ["Turn: black", "Turn: white"],
    ["Next player: B", "Next player: W"],
    ["Problem 12. Black to move", "Problem 12: White to move."],
    ["黒番", "白番"],
    ["黑先", "白先"],
    ["轮到黑方", "轮到白方"],
];

/// None of these says anything of the position.
const REMARKS: [&str; 22] = [
    "",
    "Club night, round 3",
    "White player: Ida Brandt",
    "Black player: Wen Bo",
    "Black: O. Sato",
    "White: X. Chen",
    "After White's move",
    "Black's last move was a mistake",
    "White moves: 7",
    "Last move: Black",
    "Black wins 40-24",
    "Can Black force White to pass?",
    "White must avoid the X-square",
    "Legal moves: c4 d3 e6 f5",
    "Black 12:30  White 09:41",
    "* White is rated 1500",
    "# Black",
    "20260412",
    "==========",
    "```",
    "黑白棋每日一题",
    "Sent from my phone",
];

/// These may get a board refused.
const HARD_REMARKS: [&str; 8] = [
    "--------",
    "********",
    ". . . . . . . .",
    "X O X O X O X O",
    "Black",
    "White",
    "O T H E L L O",
    "Black 2, White 1",
];

fn random_position(rng: &mut Rng) -> Position {
    let mut position = Position::START;
    for _ in 0..rng.below(62) {
        let actions: Vec<Move> = position.actions().collect();
        position = rng.pick(&actions).map_or(position, |action| position.after(action));
    }
    position
}

/// The lines of a diagram in a random layout, with the turn `beside` one row.
fn random_layout(mut rows: Vec<Vec<&str>>, beside: &str, rng: &mut Rng) -> Vec<String> {
    let [open, joint, close] = rng
        .pick(&[
            ["", "", ""],
            ["", " ", ""],
            ["", "  ", ""],
            ["", "\t", ""],
            ["|", "|", "|"],
            ["| ", " | ", " |"],
            ["", ",", ""],
            ["['", "', '", "'],"],
            ["[", "][", "]"],
        ])
        .unwrap();
    let [mut down, mut across] = [
        rng.pick(&["", "12345678", "01234567"]),
        rng.pick(&["", "abcdefgh", "ABCDEFGH", "01234567"]),
    ]
    .map(|labels| labels.unwrap().chars().map(String::from).collect::<Vec<_>>());
    if !down.is_empty() && rng.chance(0.2) {
        down.reverse();
        rows.reverse();
    }
    if !across.is_empty() && rng.chance(0.2) {
        across.reverse();
        rows.iter_mut().for_each(|row| row.reverse());
    }
    let (has_blanks, has_right_labels) = (open.contains('|') && rng.chance(0.5), rng.chance(0.3));
    let between = rng.pick(&[None, None, None, Some(""), Some("+---+---+---+")]).unwrap();
    let beside_row = rng.below(8) as usize;
    let mut lines = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let label = down.get(y.min(7)).map_or(String::new(), |label| format!("{label} "));
        let row =
            if has_blanks { row.join(joint).replace(['.', '-'], " ") } else { row.join(joint) };
        let right = if has_right_labels { label.trim() } else { "" };
        lines.push(format!(
            "{label}{open}{row}{close} {right}     {}",
            if y == beside_row { beside } else { "" }
        ));
        lines.extend(between.filter(|_| y < 7).map(String::from));
    }
    if !across.is_empty() {
        lines.insert(
            if rng.chance(0.8) { 0 } else { lines.len() },
            format!("  {}", across.join(" ")),
        );
    }
    lines
}

/// A text of one position, and whether it is so plain that it must load.
fn random_text(position: Position, rng: &mut Rng) -> (String, bool) {
    let (symbols, legends) = rng.pick(&ALPHABETS).unwrap();
    let mut rows = cells(position, symbols);
    let has_slip = rng.chance(0.15);
    if has_slip {
        let (y, x) = (rng.below(8) as usize, rng.below(8) as usize);
        match rng.below(5) {
            0 => drop(rows.remove(y)),
            1 => rows.insert(y, rows[y].clone()),
            2 => drop(rows[y].remove(x)),
            3 => rows[y].insert(x, symbols[x % 3]),
            _ => rows[y][x] = "Q",
        }
    }
    let turn = rng.pick(&TURNS).unwrap()[usize::from(position.turn == Side::White)];
    let [black, white] = [Side::Black, Side::White].map(|side| position.discs(side).len());
    let is_beside = rng.chance(0.2);
    let mut lines = match rng.chance(0.1) {
        true => vec![format!("{} {}", rows.concat().concat(), if is_beside { turn } else { "" })],
        false => random_layout(rows, if is_beside { turn } else { "" }, rng),
    };
    let is_one_line = lines.len() == 1;
    let mut around: Vec<String> =
        (0..rng.below(4)).map(|_| rng.pick(&REMARKS).unwrap().into()).collect();
    let hard = rng.pick(&HARD_REMARKS).filter(|_| !has_slip && rng.chance(0.15));
    around.extend(
        [hard, rng.pick(legends), Some(turn).filter(|_| !is_beside)]
            .into_iter()
            .flatten()
            .map(String::from),
    );
    around.extend(rng.chance(0.3).then(|| format!("Black: {black}  White: {white}")));
    for line in around {
        lines.insert(if rng.chance(0.5) { 0 } else { lines.len() }, line);
    }
    let has_lone_mark = symbols[2] != symbols[3] && position.moves().len() == 1;
    let is_plain =
        legends.is_empty() && !has_slip && hard.is_none() && !has_lone_mark && !is_one_line;
    (lines.join(rng.pick(&["\n", "\r\n"]).unwrap()), is_plain)
}

#[test]
fn a_position_in_any_style_loads_as_itself_or_is_refused() {
    const TEXTS: u32 = 4000;
    let mut loaded = 0;
    for seed in 0..TEXTS {
        let rng = &mut Rng::for_agent(seed);
        let position = random_position(rng);
        let (text, must_load) = random_text(position, rng);
        match starts(&text) {
            Ok(found) if position.is_over() && found == [position.pass()] => {}
            Ok(found) => assert_eq!(found, [position], "seed {seed}\n{text}"),
            Err(message) => {
                assert!(!must_load, "seed {seed}: {message}\n{text}");
                continue;
            }
        }
        loaded += 1;
    }
    assert!(2 * loaded > TEXTS, "{loaded}");
}
