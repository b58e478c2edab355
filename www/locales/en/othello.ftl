othello-title = Othello
othello-tagline = Simple rules, and a whole course on search.
othello-rules = Trap a line of the other colour between two of your discs to flip it. Whoever has more discs at the end wins.
othello-keys = Click a dotted square. Undo takes back your move and the reply, and keeps them as a variation.

othello-option-opponent = Opponent
othello-option-side = Your side
othello-option-side-black = Black
othello-option-side-white = White
othello-option-opening = Random opening moves
othello-option-depth = Depth

othello-agent-random = Random
othello-agent-random-idea = Takes any legal move.
othello-agent-priority = Priority
othello-agent-priority-idea = Adds up points for corners, edges and flips, and takes the highest.

othello-action-pass = Pass
othello-allowed-moves = the squares a1 to h8, and pass
othello-black = Black
othello-white = White

othello-error-taken = { $square } is already taken.
othello-error-no-flip = { $side } cannot play { $square }: it would flip nothing.
othello-error-pass = { $side } has a move, and so cannot pass.
othello-error-board = A position is 64 squares of X, O or -, and a turn of X or O.
othello-error-no-move = { $side } has no move in this position.

othello-log-move = { $side } plays { $square } and flips { $flips }.
othello-log-pass = { $side } has no move, and passes.

othello-end-win = { $side } wins, { $most }–{ $fewest }.
othello-end-draw = A draw, { $discs }–{ $discs }.
othello-end-empty = { $count ->
    [one] The empty square goes to the winner.
   *[other] The { $count } empty squares go to the winner.
}

othello-why-priority = { $square } has the highest priority, { SIGNED($worth) }{ $equals ->
    [one] {""}
   *[other] {" "}(a tie of { $equals }, broken at random)
}: { $rules }.
othello-why-lookahead = { $square } is worth the most, { SIGNED($worth) }{ $equals ->
    [one] {""}
   *[other] {" "}(a tie of { $equals }, broken at random)
}: its own priority of { SIGNED($own) }, minus the best reply's worth, { $depth } plies deep.
othello-why-searching = Searching { $depth } plies deep: { $done } of { $all } moves done.
othello-measure-priority = Priority
othello-rule-takes-corner = takes a corner { SIGNED($points) }
othello-rule-denies-corner = denies a corner { SIGNED($points) }
othello-rule-gives-corner = leaves a corner open { SIGNED($points) }
othello-rule-opens-corner = opens a corner for itself { SIGNED($points) }
othello-rule-takes-edge = takes an edge { SIGNED($points) }
othello-rule-loses-edge = can be flipped straight back { SIGNED($points) }
othello-rule-directions = brackets in { $count } directions { SIGNED($points) }
othello-rule-flips = flips { SIGNED($points) }
othello-rule-replies = best play after it { SIGNED($points) }
othello-legend-corner = A corner
othello-legend-edge = A good edge square
othello-legend-risky = Risky: beside a corner
othello-legend-drawn-from = A legal move
othello-option-pruning = Pruning
othello-option-playouts = Playouts
othello-option-level = Level
othello-option-time = ms a move
othello-agent-greedy = Greedy
othello-agent-greedy-idea = Flips as many discs as it can.
othello-agent-alphabeta = Alpha-beta
othello-agent-alphabeta-idea = Looks a few moves ahead by minimax, and skips what cannot matter.
othello-agent-mcts = Monte Carlo
othello-agent-mcts-idea = Plays thousands of random games, and follows the moves that win.
othello-agent-expert = Expert
othello-agent-expert-idea = A learned evaluation, a deep selective search, and a perfect endgame.
othello-agent-solver = Solver
othello-agent-solver-idea = Searches to the end of the game. Past about 26 empty squares, that takes too long.

othello-why-greedy = { $square } flips the most discs, { $flips }{ $equals ->
    [one] {""}
    *[other] {" "}(a tie of { $equals }, broken at random)
    }.
othello-why-deep = Searching { $depth } plies deep…
othello-why-alphabeta = { $square } has the best minimax value { $depth } plies deep, { SIGNED($value) }. With pruning, that took { $nodes } positions.
othello-why-minimax = { $square } has the best minimax value { $depth } plies deep, { SIGNED($value) }. Without pruning, that took { $nodes } positions.
othello-why-mcts = { $square } was tried the most, in { $visits } of { $all } random games, and won { $percent }% of them.
othello-why-mcts-so-far = After { $all } random games, { $square } leads with { $visits }, and wins { $percent }%…
othello-why-so-far = Still searching. At { $depth } plies and { $nodes } positions, { $square } leads with { SIGNED($value) }…
othello-why-expert = { $square } is the best found in { $depth } plies and { $nodes } positions. It expects a final lead of { SIGNED($value) }.
othello-why-exact = { $square } ends exactly { SIGNED($value) } under perfect play, and no move does better. All { $depth } empty squares are solved, in { $nodes } positions.
othello-why-blurred = { $square } looks best at depth { $depth }, after this level has misjudged each move by up to { $blur } discs at random.
othello-measure-flips = Discs flipped
othello-measure-minimax = Minimax value
othello-measure-visits = Random games
othello-measure-discs = Final lead, in discs
othello-measure-blurred = Final lead, as misjudged
othello-detail-nodes = { $nodes } positions
othello-detail-ceiling = at most: the search stopped once it was no better
othello-detail-wins = won { $percent }%
othello-detail-unblurred = the search said { SIGNED($value) }
othello-note-decided = The game ends here. A win is worth { $won } plus the lead in discs.
othello-note-mcts = Each square shows its number of games above its win rate.
othello-legend-flipped = Would be flipped
othello-best-line = Best line: { $moves }
othello-evaluation = squares { SIGNED($squares) }, mobility { SIGNED($mobility) }, stability { SIGNED($stability) }

othello-cell-playable = playable, flips { $flips }
othello-cell-last = last move

othello-analysis-over = The game is over. Step back to analyse a position.
othello-analysis-exact = Exact: { $side } ends { SIGNED($value) } under perfect play ({ $nodes } positions).
othello-analysis-estimate = Estimate at depth { $depth }: { $side } ends { SIGNED($value) } ({ $nodes } positions).
othello-analysis-play = Play { $square }, worth { SIGNED($value) }
othello-panel-tree = Tree
othello-tree-help = The tree that Alpha-beta searches. Open a move to see its replies, and its position on the board.
othello-tree-nodes = { $nodes } positions with pruning, { $unpruned } without.
othello-tree-counting = { $nodes } positions with pruning. Counting without…
othello-tree-cut = cut off
othello-tree-window = α { $alpha }, β { $beta }, { $nodes } positions
othello-review-empty = Play or load a game, and its moves are judged here.
othello-review-total = Discs given away: Black { $black }, White { $white }.
othello-review-graph = Black's lead after each move
othello-review-best = { $step }. { $side } { $played }: a best move
othello-review-loss = { $step }. { $side } { $played } loses { $basis ->
    [exact] { $loss }
   *[estimate] about { $loss }
}; { $best } was best

othello-tool-black = Black disc
othello-tool-white = White disc
othello-tool-erase = Erase
othello-tool-turn = Other side to move
othello-tool-clear = Clear
othello-tool-start = Starting position
othello-format-transcript = Transcript
othello-format-pgn = PGN
othello-format-obf = Position (OBF)
othello-formats = A transcript such as f5d6c3, PGN, GGF, WTHOR, OBF or a replay.

othello-error-game = Game { $game }: { $cause }
othello-error-ply = Ply { $ply }: { $cause }
othello-error-word = “{ $word }” is not a move.
othello-error-after-end = { $square } comes after the end of the game.
othello-error-no-game = There is no Othello game or position in this. It can be a transcript, PGN, GGF, WTHOR or OBF.
othello-error-other-game = It is a game of { $name }.
othello-error-size = Its board has { $size } squares a side, not 8.
othello-error-cut-off = The file is cut off here.
othello-error-format = There is no format “{ $format }”.
othello-error-weights = These are not Othello weights of this version.
othello-option-time-help = With 0, the level decides
othello-scoring = A side with no move passes. The score is your lead in discs, and empty squares go to the winner.
othello-discs = { $count ->
    [one] disc
   *[other] discs
}
othello-panel-values = Values
othello-tree-max = MAX chooses
othello-tree-min = MIN chooses
othello-review-partial = So far, in the last { $done } of { $all } moves, Black gave away { $black } discs and White { $white }.
othello-review-mistake = { $step }. { $side } { $played } gave away { $basis ->
    [exact] { $loss }
   *[estimate] about { $loss }
} discs
othello-review-worst = The worst moves
othello-review-all = Every move
othello-decisive = At move { $step } { $side } played { $played }, which ends { $basis ->
    [exact] at
   *[estimate] at about
} { SIGNED($worth) } discs with best play. { $best } was worth { SIGNED($value) }.
othello-example-moves = f5 d3
othello-example-cell = e3
othello-example-choices = c3 d3 e3
