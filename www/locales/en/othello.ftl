othello-title = Othello
othello-tagline = Simple rules, and a whole course on search.
othello-rules = Trap a line of the other colour between two of your discs to flip it. Whoever has more discs at the end wins.
othello-keys = Click a dotted square, or move with the arrow keys and press Enter.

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
othello-count = { $side } { $discs }
othello-to-move = { $side } to move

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
   *[other] {" "}(drawn from { $equals } equals)
}: { $rules }.
othello-why-lookahead = { $square } is worth the most, { SIGNED($worth) }{ $equals ->
    [one] {""}
   *[other] {" "}(drawn from { $equals } equals)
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
