othello-title = Othello
othello-tagline = Beat ten opponents.
othello-rules = Trap a line of the other colour between two of your discs to flip it. Whoever has more discs at the end wins.
othello-keys = Click a dotted square. Undo takes back your move and the reply, and keeps them as a variation.

othello-option-opponent = Opponent
othello-option-side = Your side
othello-option-side-black = Black
othello-option-side-white = White
othello-option-opening = Random opening moves
othello-option-start = Start
othello-option-start-usual = The usual one
othello-option-start-balanced = A balanced opening
othello-option-start-puzzle = An endgame puzzle
othello-preset-usual = Usual start
othello-preset-balanced = Random opening
othello-preset-puzzle = Puzzle
othello-puzzle = { $side } to play and win: only one move does it.
othello-opening-perpendicular = Perpendicular opening
othello-opening-diagonal = Diagonal opening
othello-opening-parallel = Parallel opening
othello-opening-tiger = Tiger opening
othello-opening-stephenson = Stephenson opening
othello-opening-no-kung = No-Kung opening
othello-opening-compoth = Comp’Oth opening
othello-opening-kung = Kung opening
othello-opening-leaders-tiger = Leader’s Tiger opening
othello-opening-brightwell = Brightwell opening
othello-opening-rose-bill = Rose-Bill opening
othello-opening-aubrey = Aubrey opening
othello-opening-cat = Cat opening
othello-opening-no-cat = No-Cat opening
othello-opening-italian = Italian opening
othello-opening-rabbit = Rabbit opening
othello-opening-horse = Horse opening
othello-opening-rose = Rose opening
othello-opening-inoue = Inoue opening
othello-opening-shaman = Shaman opening
othello-opening-ralle = Ralle opening
othello-opening-cow = Cow opening
othello-opening-chimney = Chimney opening
othello-opening-rose-v-toth = Rose-v-Toth opening
othello-opening-tanida = Tanida opening
othello-opening-bat = Bat opening
othello-opening-buffalo = Buffalo opening
othello-opening-heath = Heath opening
othello-opening-snake = Snake opening
othello-opening-raccoon-dog = Raccoon Dog opening
othello-opening-rocket = Rocket opening
othello-option-depth = Depth

othello-agent-random = Random
othello-agent-priority = Priority

othello-action-pass = Pass
othello-allowed-moves = the squares a1 to h8, and pass
othello-black = Black
othello-white = White

othello-error-taken = { $square } is already taken.
othello-error-no-flip = { $side } cannot play { $square }: it would flip nothing.
othello-error-pass = { $side } has a move, and so cannot pass.
othello-error-board = A position is 64 squares of X, O or -, and a turn of X or O.

othello-log-move = { $side } plays { $square } and flips { $flips }.
othello-log-pass = { $side } has no move, and passes.

othello-end-win = { $side } wins, { $most }–{ $fewest }.
othello-end-draw = A draw, { $discs }–{ $discs }.
othello-end-empty = { $count ->
    [one] The empty square goes to the winner.
   *[other] The { $count } empty squares go to the winner.
}

othello-option-pruning = Pruning
othello-option-playouts = Playouts
othello-option-level = Level
othello-option-time = ms a move
othello-agent-greedy = Greedy
othello-agent-alphabeta = Alpha-beta
othello-agent-mcts = Monte Carlo
othello-agent-expert = Expert
othello-agent-solver = Solver

othello-cell-playable = playable, flips { $flips }
othello-cell-last = last move

othello-option-time-help = With 0, the level decides
othello-scoring = A side with no move passes. The score is your lead in discs, and empty squares go to the winner.
othello-pieces = { $count ->
    [one] disc
   *[other] discs
}
othello-panel-values = Values
othello-option-ordering = Move ordering

othello-coach-corner = { $square } lets { $side } take the corner { $corner }.
othello-coach-game = After { $square }, { $side } can force a win. You had a better move.
othello-howto = Trap a line of discs between two of yours to flip it.
othello-daily = Daily puzzle

othello-level-1 = Pip
othello-level-2 = Hopper
othello-level-3 = Clover
othello-level-4 = Truffle
othello-level-5 = Rusty
othello-level-6 = Miso
othello-level-7 = Bao
othello-level-8 = Sage
othello-level-9 = Bolt
othello-level-10 = Omega

## Later: what only agents and panels say.

othello-why-priority = { $square } earns the most points by its rules, { $worth }{ $equals ->
    [one] {""}
   *[other] {" "}(a tie of { $equals }, broken at random)
}: { $rules }.
othello-why-lookahead = { $square } does best over the next { $depth } moves, if the other side answers well: its own points minus theirs come to { $worth }{ $equals ->
    [one] {""}
   *[other] {" "}(a tie of { $equals }, broken at random)
}.
othello-why-searching = Looking { $depth } moves ahead: { $done } of its { $all } choices are done…
othello-why-greedy = { $square } flips { $flips ->
    [one] 1 disc
   *[other] { $flips } discs
}, and no move flips more{ $equals ->
    [one] {""}
   *[other] {" "}(a tie of { $equals }, broken at random)
}.
othello-why-so-far = Still searching: { $depth ->
    [one] 1 move
   *[other] { $depth } moves
} ahead, { $square } looks best, and it estimates that { $side } { $result }…
othello-why-expert = { $square } looks best { $depth ->
    [one] 1 move
   *[other] { $depth } moves
} ahead, and it estimates that { $side } then { $result }.
othello-why-exact = No move does better than { $square }: it has searched to the end of the game.
othello-why-blurred = { $square } looks best to this easy level, which on purpose misjudges each move by a random amount.

othello-measure-priority = Points by its rules (more is better)
othello-measure-flips = Discs flipped (more is better)
othello-measure-discs = { $side }’s lead at the end (more is better)
othello-measure-blurred = { $side }’s lead at the end, as this level guesses it (more is better)
othello-measure-lead = { $side }’s final lead in discs (more is better for { $side })

othello-rule-takes-corner = takes a corner { SIGNED($points) }
othello-rule-denies-corner = takes away their move to a corner { SIGNED($points) }
othello-rule-gives-corner = lets them take a corner { SIGNED($points) }
othello-rule-opens-corner = opens a corner for itself { SIGNED($points) }
othello-rule-takes-edge = takes an edge { SIGNED($points) }
othello-rule-loses-edge = can be flipped straight back { SIGNED($points) }
othello-rule-directions = flips in { $count } directions { SIGNED($points) }
othello-rule-flips = a point for each flipped disc { SIGNED($points) }
othello-rule-replies = best play after it { SIGNED($points) }

othello-detail-unblurred = without the error, { $value }
othello-legend-flipped = Would be flipped
othello-best-line = The play that it expects: { $moves }
othello-evaluation = Points for good squares { SIGNED($squares) }, for having moves { SIGNED($mobility) }, for discs that cannot be flipped { SIGNED($stability) }
othello-analysis-over = The game is over. Step back to analyse a position.
othello-analysis-exact = Exact: with perfect play, { $side }’s final lead is { SIGNED($value) } discs ({ $nodes } positions searched).
othello-analysis-estimate = Looking { $depth ->
    [one] 1 move
   *[other] { $depth } moves
} ahead, { $side }’s final lead is about { SIGNED($value) } discs ({ $nodes } positions searched).
othello-analysis-play = Play { $square }, worth { SIGNED($value) }

othello-review-empty = Play or load a game, and its moves are judged here.
othello-review-total = Discs given away: Black { $black }, White { $white }.
othello-review-graph = Black's lead after each move
othello-review-best = { $step }. { $side } { $played }: a best move
othello-review-loss = { $step }. { $side } { $played } loses { $basis ->
    [exact] { $loss }
   *[estimate] about { $loss }
}; { $best } was best
othello-review-partial = So far, in the last { $done } of { $all } moves, Black gave away { $black } discs and White { $white }.
othello-review-mistake = { $step }. { $side } { $played } gave away { $basis ->
    [exact] { $loss }
   *[estimate] about { $loss }
} discs
othello-review-worst = The worst moves
othello-review-all = Every move

othello-format-transcript = Transcript
othello-format-pgn = PGN
othello-format-obf = Position (OBF)
othello-formats = A transcript such as f5d6c3, PGN, GGF, WTHOR, OBF or a replay.
othello-decisive = At move { $step } { $side } played { $played }, which ends { $basis ->
    [exact] at
   *[estimate] at about
} { SIGNED($worth) } discs with best play. { $best } was worth { SIGNED($value) }.

othello-result-win = wins by { $discs ->
    [one] 1 disc
   *[other] { $discs } discs
}
othello-result-draw = draws
othello-result-loss = loses by { $discs ->
    [one] 1 disc
   *[other] { $discs } discs
}

othello-value-discs = { $lead } { $count ->
    [one] disc
   *[other] discs
}
othello-value-flips = { $count ->
    [one] 1 disc
   *[other] { $count } discs
}

othello-note-search = It looked at { $nodes ->
    [one] 1 position
   *[other] { $nodes } positions
}. { $line }
othello-why-learned = After { $square } it expects { $percent }% of the points, and it has learned of no better move.
othello-value-learned = { $percent }%
othello-measure-learned = The share of the points that it expects against itself
othello-why-varied = It picks { $square } by chance among { $count } moves that look less than a disc apart, and estimates that { $side } then { $result }.

othello-agent-random-idea = Takes any legal move.
othello-agent-priority-idea = Adds up points for corners, edges and flips, and takes the highest.
othello-error-no-move = { $side } has no move in this position.
othello-agent-greedy-idea = Flips as many discs as it can.
othello-agent-alphabeta-idea = Looks a few moves ahead by minimax, and skips what cannot matter.
othello-agent-mcts-idea = Plays thousands of random games, and follows the moves that win.
othello-agent-expert-idea = A learned evaluation, a deep selective search, and a perfect endgame.
othello-agent-solver-idea = Searches to the end of the game. Past about 26 empty squares, that takes too long.
othello-tool-black = Black disc
othello-tool-white = White disc
othello-tool-erase = Erase
othello-tool-turn = Other side to move
othello-tool-clear = Clear
othello-tool-start = Starting position
othello-error-game = Game { $game }: { $cause }
othello-error-ply = Ply { $ply }: { $cause }
othello-error-word = “{ $word }” is not a move.
othello-error-after-end = { $square } comes after the end of the game.
othello-error-other-game = It is a game of { $name }.
othello-error-size = Its board has { $size } squares a side, not 8.
othello-error-no-game = There is no Othello game or position in this. It can be moves, a board, PGN, SGF, GGF or WTHOR.
othello-error-json = This JSON is neither a replay nor a game from Othello Quest.
othello-error-diagram = The board at line { $line } needs 8 rows of 8 squares in order, and has { $rows }.
othello-error-turn = The board at line { $line } does not say whose move it is. Add a line such as “Black to move”.
othello-error-row = A row of the board needs 8 squares, and a number if the other rows have one.
othello-error-two-turns = The board at line { $line } has two sides to move: { $first } by line { $firstLine }, and { $second } by line { $secondLine }. Remove one.
othello-error-symbol = In the board at line { $line }, “{ $symbol }” has two readings: { $first }, or { $second }. Add a line such as “{ $symbol } = black”, “{ $symbol } = white” or “{ $symbol } = empty”.
othello-error-meaning = { $meaning ->
    [black] a black disc
    [white] a white disc
    [disc] a disc
   *[empty] an empty square
}
othello-error-legend = This leaves open which colour “{ $symbol }” is. Keep just one legend, such as “{ $symbol } = black” or “{ $symbol } = white”.
othello-error-counts = The board has these counts the other way round, so either they or its colours are swapped. Correct them, or give a legend such as “O = black”.
othello-note-counts = The board has { $black } black and { $white } white discs.
othello-error-move-number = The board of move numbers at line { $line } needs the number { $number } exactly once.
othello-error-mention = { $square } may be the next move, or part of a remark. Write the move without other words, or put the remark in parentheses.
othello-error-moves-in-tag = Its only moves are in the tag “{ $name }”. Write them below the tags.
othello-warning-unread = “{ $text }” may be part of a game, and was not read.
othello-error-colour-codes = Line { $line } has a terminal’s colour codes. Copy the text from the screen, or turn the program’s colours off.
othello-error-many-games = A file may have at most { $most } games.
othello-error-many-lines = Plain text may have at most { $most } lines.
othello-warning-more-games = More games that cannot be read: { $count }.
othello-note-mirrored = { $count ->
    [one] A game fits
   *[other] { $count } games fit
} only with the first four discs the other way round, so the board starts like that.
othello-note-asides = Moves in parentheses were left out of { $count ->
    [one] a game
   *[other] { $count } games
}. Variations are read from PGN, which starts with a tag, and from SGF.
othello-warning-variation = A variation was left out. { $cause }
othello-warning-many-variations = Only the first { $most } variations were read.
othello-warning-more-variations = More warnings about variations: { $count }.
othello-error-cut-off = The file is cut off here.
othello-error-format = There is no format “{ $format }”.
othello-error-weights = These are not Othello weights of this version.
othello-error-positions = The file of positions beside them is damaged. Delete it to go on without them.
othello-example-moves = f5 d3
othello-example-cell = e3
othello-example-choices = c3 d3 e3

othello-plain-wipe-out = { $square } takes the last discs of { $other }, and wins.
othello-plain-end = { $square } ends the game.
othello-plain-corner = { $square } takes a corner, which can never be flipped.
othello-plain-only = { $square } is its only move.
othello-plain-pass = { $square } leaves { $other } no move at all.
othello-plain-gives = { $square } lets { $other } take the corner { $corner }.
othello-plain-few = { $square } leaves { $other } only { $replies ->
    [1] one move
    [2] two moves
   *[other] three moves
}.
othello-plain-edge = { $square } takes an edge, and flips { $flips ->
    [one] 1 disc
   *[other] { $flips } discs
}.
othello-plain-counts = { $square } flips { $flips ->
    [one] 1 disc
   *[other] { $flips } discs
}, and leaves { $other } { $replies ->
    [0] no move
   *[other] { $replies } moves
}.
othello-plain-exact = After { $square }, { $side } { $result } if both sides play perfectly.
othello-free = Choose the opponent and the side under Study

othello-level-1-idea = “Is it my turn? I like this square!”
othello-level-2-idea = “I hop first and think later.”
othello-level-3-idea = “I have heard that corners are lucky.”
othello-level-4-idea = “I can sniff out a good move.”
othello-level-5-idea = “Mind your corners.”
othello-level-6-idea = “Fewer discs now, more discs later.”
othello-level-7-idea = “I am in no hurry.”
othello-level-8-idea = “I saw this ten moves ago.”
othello-level-9-idea = “Computing your defeat.”
othello-level-10-idea = “Few have won here.”
