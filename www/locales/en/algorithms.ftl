## Later: what the library’s agents say, and the steps that Inside shows.

value-one-in = 1 in { $count }
value-steps = { $count ->
    [one] 1 step
   *[other] { $count } steps
}
value-cells = { $count ->
    [one] 1 cell
   *[other] { $count } cells
}
value-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
value-points = { $text } { $count ->
    [one] point
   *[other] points
}
value-win = win
value-loss = loss
value-win-by = win by { $margin }
value-loss-by = loss by { $margin }
value-win-by-brief = ✓{ $margin }
value-loss-by-brief = ✗{ $margin }
value-at-most = ≤{ $value }
value-at-least = ≥{ $value }
result-win = wins
result-draw = draws
result-loss = loses
measure-result = Result for { $side }: 1 a win, 0 a draw, −1 a loss
decisive-result = At move { $step } { $side } played { $played }. After { $best } instead, { $side } { $result } with perfect play.
decisive-within = At move { $step } { $side } played { $played }, which loses by force. After { $best } instead, no loss can be forced within { $depth } moves.
why-looking-ahead = Looking up to { $depth ->
    [one] 1 move
   *[other] { $depth } moves
} ahead…
why-minimax-exact = After { $action }, { $side } { $result } with perfect play, and no move does better.
why-minimax-wins = With { $action }, { $side } can force a win within { $depth ->
    [one] 1 move
   *[other] { $depth } moves
}, whatever { $other } does.
why-minimax-loses = { $other } can force a win, and as far as it looked, no move loses less than { $action }.
why-minimax-guess = { $action } leaves { $side } best placed { $depth ->
    [one] 1 move
   *[other] { $depth } moves
} ahead: at least { $points }, however { $other } replies.
measure-points = Evaluation, in points (more is better for { $side })
detail-bound = The search stopped once it knew that this move is no better than the best.
note-positions = It looked at { $visited } positions{ $skipped ->
    [0] .
    [one] , and pruning skipped 1 move.
   *[other] , and pruning skipped { $skipped } moves.
}
why-mcts = { $action } was tried most, in { $visits } of { $all ->
    [one] 1 random game
   *[other] { $all } random games
}, where { $side } took { $percent }% of the points.
why-mcts-so-far = After { $all ->
    [one] 1 random game
   *[other] { $all } random games
}, { $action } has been tried most, in { $visits }, and { $side } took { $percent }% of the points in those…
measure-games = Random games that began with the move (more is better)
detail-wins = took { $percent }% of the points
note-mcts = A move that wins often is tried more often. A win is 1 point, and a draw ½.
inside-algorithm-bfs = BFS
inside-algorithm-bfs-long = Breadth-first
inside-algorithm-dfs = DFS
inside-algorithm-dfs-long = Depth-first
inside-algorithm-ucs = UCS
inside-algorithm-ucs-long = Uniform-cost
inside-algorithm-greedy = Greedy
inside-algorithm-greedy-long = Greedy best-first
inside-algorithm-astar = A*
inside-algorithm-astar-long = A*
inside-algorithm-pathfinder = Pathfinder
inside-algorithm-pathfinder-long = Pathfinder
inside-algorithm-minimax = Minimax
inside-algorithm-minimax-long = Minimax
inside-algorithm-alphabeta = Alpha-beta
inside-algorithm-alphabeta-long = Alpha-beta
inside-algorithm-mcts = Monte Carlo
inside-algorithm-mcts-long = Monte Carlo tree search
inside-algorithm-table = Truth table
inside-algorithm-table-long = Truth table
inside-algorithm-rules = Named rules
inside-algorithm-rules-long = Proof by named rules
inside-algorithm-logic = DPLL
inside-algorithm-logic-long = DPLL
inside-algorithm-bayes = Probability
inside-algorithm-bayes-long = Bayes
inside-picture = The algorithm at work. Left and Right go through its steps. In a tree, Up, Down and Shift with Left or Right pick a node.
inside-pseudocode = Pseudocode
inside-next = Next
inside-back = Previous step
inside-play = Run the steps
inside-pause = Pause the steps
inside-play-move = Make the move
inside-step = { $step } of { $last ->
    [one] 1 step
   *[other] { $last } steps
} to this move
inside-speed = Steps a second
inside-over = The game is over, so there is nothing left to decide.
inside-last-move = Go back one move
inside-stand-in = { $chosen } has no steps to show. This is how { $shown } would decide here.
inside-overview = Whole tree
inside-compare = Compare with
inside-compare-more = Compare…
inside-compare-none = No comparison
inside-versus = and
inside-show = Show
inside-steps-of = Steps: { $name }
present-next = Page Down
present-back = Back (Page Up)
present-full-screen = Full screen
present-leave = Stop presenting (Esc)
inside-reasons = Moves and reasons
inside-more = And { $count } more.
inside-column-cell = Cell
inside-cut-events = The trace is cut: it keeps the first { $cap } events, and then jumps to the move.
inside-cut-positions = The trace is cut: after the first { $cap } positions it keeps only the root’s own moves.
inside-cut-rounds = The trace is cut: it keeps the first { $cap } of the { $all } rounds, and then jumps to the move.
inside-cut-worlds = The list is cut: it shows the { $cap } likeliest of the { $all } worlds. The sums count them all.
inside-code-bfs =
    frontier ← [head]
    while frontier is not empty:
      cell ← take the oldest
      if cell is the food:
        return the path to cell
      for n in free neighbours of cell:
        if n is new:
          add n to frontier
    return no path
inside-code-dfs =
    frontier ← [head]
    while frontier is not empty:
      cell ← take the newest
      if cell is the food:
        return the path to cell
      for n in free neighbours of cell:
        if n is not expanded:
          add n to frontier
    return no path
inside-code-ucs =
    frontier ← [head]
    while frontier is not empty:
      cell ← take the lowest g
      if cell is the food:
        return the path to cell
      for n in free neighbours of cell:
        if this way to n is cheaper:
          add n, with its cost g
    return no path
inside-code-greedy =
    frontier ← [head]
    while frontier is not empty:
      cell ← take the lowest h
      if cell is the food:
        return the path to cell
      for n in free neighbours of cell:
        if n is new:
          add n, with its distance h
    return no path
inside-code-astar =
    frontier ← [head]
    while frontier is not empty:
      cell ← take the lowest f
      if cell is the food:
        return the path to cell
      for n in free neighbours of cell:
        if this way to n is cheaper:
          add n, with f = g + h
    return no path
inside-search-start = The frontier holds the cells that are waiting to be expanded. At first that is only the head, { $cell }.
inside-search-oldest = It takes { $cell }, which has waited longest in the frontier.
inside-search-newest = It takes { $cell }, which was added to the frontier last.
inside-search-lowest-g = It takes { $cell }, whose cost so far, g = { $value }, is the lowest in the frontier.
inside-search-lowest-h = It takes { $cell }, whose estimated distance to the food, h = { $value }, is the lowest in the frontier.
inside-search-lowest-f = It takes { $cell }, whose f = { $value } is the lowest in the frontier: { $g } spent so far, and an estimated { $h } to go.
inside-search-goal = The cell that it takes, { $cell }, has the food, so the search is over.
inside-search-adds = From { $cell } it adds { $cells } to the frontier.
inside-search-adds-none = { $cell } adds nothing: each of its neighbours is blocked, or has been reached already.
inside-search-queue = Frontier: a queue
inside-search-stack = Frontier: a stack
inside-search-priority-queue = Frontier, lowest first
inside-search-order-oldest = The oldest is first.
inside-search-order-newest = The newest is first.
inside-search-order-h = A tie goes to the lower h.
inside-search-order-tie = A tie goes to the older.
inside-key-current = Current
inside-key-frontier = Frontier
inside-key-expanded = Expanded
inside-key-g = Each number is g, the cost so far
inside-key-h = Each number is h, the distance left on an empty board
inside-key-f = f = g (cost so far) + h (estimate of the rest)
inside-count-expanded = expanded
inside-count-frontier = in the frontier
inside-count-path = { $count ->
    [one] step
   *[other] steps
} in the path
inside-count-cost = total cost
inside-code-minimax-max =
    def max_value(node):
      if node is a leaf: return its value
      v ← −∞
      for child in moves(node):
        v ← max(v, min_value(child))
      return v
inside-code-minimax-min =
    def min_value(node):
      if node is a leaf: return its value
      v ← ∞
      for child in moves(node):
        v ← min(v, max_value(child))
      return v
inside-code-alphabeta-max =
    def max_value(node, α, β):
      if node is a leaf: return its value
      v ← −∞
      for child in moves(node):
        v ← max(v, min_value(child, α, β))
        α ← max(α, v)
        if v ≥ β: return v  # prune
      return v
inside-code-alphabeta-min =
    def min_value(node, α, β):
      if node is a leaf: return its value
      v ← ∞
      for child in moves(node):
        v ← min(v, max_value(child, α, β))
        β ← min(β, v)
        if v ≤ α: return v  # prune
      return v
inside-minimax-start = { $side } is to move, and is MAX: it wants the highest value. { $other } is MIN, and wants the lowest.
inside-minimax-try = It tries { $action } for { $other }. Now { $side } chooses, and wants the { $role ->
    [max] highest
   *[min] lowest
} value.
inside-minimax-end = After { $action } the game is over, and { $max } { $result }.
inside-minimax-guess = After { $action } it looks no deeper, and its evaluation guesses { $points } for { $max }.
inside-minimax-better = { $action } comes back with the value { $value }, the best for { $other } here so far.
inside-minimax-narrows = { $action } comes back with the value { $value }. { $other } is now sure of that much, so { $role ->
    [max] α rises
   *[min] β falls
} to { $best }.
inside-minimax-no-better = { $action } comes back with the value { $value }, which is no better for { $other } than the { $best } that it is sure of already.
inside-minimax-prune = After { $action }, { $side } can { $role ->
    [max] get { $value } or more
   *[min] hold { $other } to { $value } or less
}. { $other } is sure of { $limit } another way and will not come here, so { $count ->
    [one] the last move is
   *[other] the other { $count } moves are
} skipped.
inside-alpha = α = { $value }
inside-beta = β = { $value }
inside-window = α { $alpha }  β { $beta }
inside-node-board = The position at this node
inside-node-root = The position now
inside-node-after = After { $moves }
inside-node-turn = { $side } to move
inside-node-over = The game is over
inside-node-alpha = { $side } is sure of at least this
inside-node-beta = { $side } can hold it to this
inside-node-result = How the game ends for { $side }
inside-node-waiting = Not searched yet
inside-node-pruned = Pruned, and never looked at
inside-node-not-kept = Not in the trace
inside-row-max = MAX
inside-row-min = MIN
inside-row-leaves = Leaves
inside-row-root = Now
inside-row-moved = moved
inside-key-max = takes the highest
inside-key-min = takes the lowest
inside-key-pruned = pruned
inside-key-bound = a bound, not the exact value
inside-key-margins = ✓4 and ✗4: the game ends, and MAX wins or loses by 4
inside-count-visited = { $count ->
    [one] position
   *[other] positions
} visited
inside-count-skipped = { $count ->
    [one] move
   *[other] moves
} pruned
inside-code-mcts =
    repeat for each playout:
      node ← root
      while node has no untried move:
        node ← child with the best UCT
      node ← new child for an untried move
      end ← play at random from node
      for each node back up to the root:
        games ← games + 1
        wins ← wins + its mover’s result
    return the move with the most games
inside-mcts-title = Wins / games, for the side that made the move
inside-mcts-select-root = Select: the position now still has a move that was never tried, so it stays there.
inside-mcts-select = Select: it follows the highest UCT value at each level, down { $moves }.
inside-mcts-expand = Expand: it adds { $action }, a move that was never tried here, to the tree.
inside-mcts-expand-none = Expand: the game is over here, so there is no move to add.
inside-mcts-simulate = Simulate: { $count ->
    [0] no move is left
    [one] 1 random move ends the game
   *[other] { $count } random moves end the game
}, and { $side } { $result }.
inside-mcts-back-up = Back up: each move on the way counts one more game, and { $winner }’s moves count one more win.
inside-mcts-back-up-draw = Back up: each move on the way counts one more game, and half a win for the draw.
inside-mcts-playout = The end of the random game
inside-mcts-table = { $side }’s moves at this level
inside-mcts-column-move = Move
inside-mcts-column-record = Wins
inside-mcts-column-rate = Rate
inside-mcts-column-bonus = Bonus
inside-mcts-column-uct = UCT
inside-mcts-formula = UCT = rate + bonus, and bonus = { $factor } × √(ln { $visits } ÷ the move’s games).
inside-mcts-untried = No move here has a game yet, so none has a UCT value.
inside-key-record = means 3 wins in 5 games. Click a node to see its position.
inside-count-games = random { $count ->
    [one] game
   *[other] games
}
inside-code-dpll =
    def proves(clauses, claim):
      return not dpll(clauses + ¬claim)
    def dpll(clauses):
      while a clause has one literal left:
        make that literal true
      if a clause has none left: return false
      if all clauses are true: return true
      p ← a literal of the shortest clause
      if dpll(clauses + p): return true
      return dpll(clauses + ¬p)
inside-logic-pit = there is a pit in { $cell }
inside-logic-no-pit = there is no pit in { $cell }
inside-logic-wumpus = the wumpus is in { $cell }
inside-logic-no-wumpus = the wumpus is not in { $cell }
inside-logic-start-pits = What it knows of pits makes { $count } clauses. Each must have a true literal, and those that its percepts make false are struck out.
inside-logic-start-wumpus = Now the wumpus. What it knows of that makes { $count } clauses, and there is only one wumpus.
inside-logic-unit = Unit propagation: only { $literal } is left to make this clause true, so { $words }.
inside-logic-assume = Can it prove that { $claim }? It supposes the opposite, { $literal }: { $words }.
inside-logic-exclude = There is only one wumpus. Since { $words } ({ $literal }), every other W is false.
inside-logic-split = No clause forces anything more, so it splits, and first guesses { $literal }: { $words }.
inside-logic-backtrack = That guess failed, so it goes back and tries { $literal }: { $words }.
inside-logic-contradict = That is a contradiction: with what it has sensed, this clause can be true only by { $literal }, which says that { $words }.
inside-logic-conflict = That is a contradiction: every literal of this clause is now false.
inside-logic-proved = The opposite is impossible, so { $literal } is proved: { $words }.
inside-logic-unproved = Every clause can be true this way, so it cannot prove { $literal }, that { $words }.
inside-logic-clauses = Clauses
inside-logic-true-clauses = { $count ->
    [one] 1 clause is
   *[other] { $count } clauses are
} true already, and not listed.
inside-count-open = { $count ->
    [one] clause
   *[other] clauses
} not yet true
inside-count-proved = { $count ->
    [one] claim
   *[other] claims
} proved
inside-key-symbols = P pit, W wumpus, B breeze, S stench; ¬ not, ∨ or
inside-table-start-pits = Is there a pit in { $cells }? The table has a row for each of the { $rows } ways to answer, and just one row is the real cave.
inside-table-start-wumpus = Is the wumpus in { $cells }? The table has a row for each of the { $rows } ways to answer, and just one row is the real cave.
inside-table-cross = Since { $fact }, { $formula } is true. That crosses out the { $count ->
    [one] row
   *[other] { $count } rows
} in which it is false.
inside-table-elsewhere = Since { $fact }, the one wumpus is next to it, so { $formula } is true. That crosses out { $count ->
    [one] 1 row
   *[other] { $count } rows
}.
inside-table-one-wumpus = There is only one wumpus. That crosses out the { $count ->
    [one] row
   *[other] { $count } rows
} with more than one T.
inside-table-follows = { $literal } is true in every row that is left, so it follows: { $words }.
inside-table-open = { $literal } is true in some of the rows that are left and false in others, so this table cannot tell whether { $words }.
inside-table-title = Truth table: { $left } of { $rows } rows left
inside-table-at-most-one = At most one T
inside-table-true = T
inside-table-false = F
inside-key-table = P pit, W wumpus; T true, F false; ¬ not, ∧ and, ∨ or
inside-rules-title = What follows, since { $fact }
inside-rules-column-line = Line
inside-rules-column-formula = Statement
inside-rules-column-reason = Reason
inside-rules-breeze = A rule of the cave: { $cell } has a breeze if and only if a cell beside it has a pit.
inside-rules-stench = A rule of the cave: { $cell } has a stench if and only if the wumpus is there or beside it.
inside-rules-one-wumpus = There is only one wumpus. If it is in { $cell } or beside it, then it is not in { $far }.
inside-rules-known = The explorer knows that { $fact }.
inside-rules-earlier = An earlier proof has shown that { $words }.
inside-rules-biconditional = Biconditional elimination: p ⇔ q gives both p ⇒ q and q ⇒ p. This is one half of line { $first }.
inside-rules-ponens = Modus ponens: p ⇒ q (line { $first }) and p (line { $second }) give q.
inside-rules-tollens = Modus tollens: p ⇒ q (line { $first }) and ¬q (line { $second }) give ¬p.
inside-rules-morgan = De Morgan’s law: ¬(p ∨ q) says the same as ¬p ∧ ¬q. So each part of line { $first } is false.
inside-rules-and = And-elimination: p ∧ q (line { $first }) gives each of its parts.
inside-rules-resolution = Resolution: p ∨ q (line { $first }) and ¬p (line { $second }) give q.
inside-rules-proves = { $step } That proves { $literal }: { $words }.
inside-rules-stuck = Nothing that is proved so far rules out any of { $cells }, so this proof ends at line { $line } and does not say which it is.
inside-by-cave = Rule of the cave
inside-by-one-wumpus = Only one wumpus
inside-by-survival = Entered unharmed
inside-by-percept = Percept
inside-by-earlier = Proved earlier
inside-by-biconditional = ⇔-elimination, { $lines }
inside-by-ponens = Modus ponens, { $lines }
inside-by-tollens = Modus tollens, { $lines }
inside-by-morgan = De Morgan, { $lines }
inside-by-and = ∧-elimination, { $lines }
inside-by-resolution = Resolution, { $lines }
inside-key-letters = P pit, W wumpus, B breeze, S stench
inside-key-signs = ¬ not, ∧ and, ∨ or, ⇒ if … then, ⇔ if and only if
inside-legend-source = The percept in use
inside-legend-in-question = In question
inside-legend-no-pit = No pit
inside-legend-no-wumpus = No wumpus
inside-legend-suspects = May hold a pit
inside-legend-lairs = The wumpus fits here
inside-code-bayes =
    for each group of cells that share breezes:
      for each way to put pits in them:
        if it explains every breeze:
          w ← the prior chance of that way
          add w to total, and to each pit’s sum
      pit[cell] ← sum[cell] ÷ total
    wumpus[cell] ← 1 ÷ the cells that fit
    death ← 1 − (1 − pit) × (1 − wumpus)
    walk, shoot or go home by these chances
inside-bayes-start = Before any percept, each cell has a { $prior } chance of a pit. { $count ->
    [0] No breeze is left to explain, so no cell next to the explored ones has a pit.
    [one] Only 1 cell can explain the breezes.
   *[other] Now { $count } cells can explain the breezes.
}
inside-bayes-world = { $count ->
    [one] A pit in
   *[other] Pits in
} { $cells } would explain the breezes. That world’s weight is { $product } = { $weight }.
inside-bayes-rest = The other { $count ->
    [one] 1 world weighs
   *[other] { $count } worlds weigh
} { $weight } together.
inside-bayes-share = The worlds with a pit in { $cell } weigh { $part }, of { $whole } in all, so its chance of a pit is { $chance }.
inside-bayes-wumpus = { $count ->
    [one] Only 1 cell fits
   *[other] { $count } cells fit
} what it knows of the wumpus, which is in each with a chance of { $chance }.
inside-bayes-wumpus-sizes = Up to { $count ->
    [one] 1 cell fits
   *[other] { $count } cells fit
} what it knows of the wumpus, depending on how large the cave is.
inside-bayes-no-wumpus = The wumpus is dead, so only pits can kill.
inside-bayes-either = A cell kills if it has a pit, the wumpus or both. The board shows that chance for each cell that it could enter next.
inside-bayes-worlds = The worlds that fit
inside-bayes-column-pits = Pits in
inside-bayes-column-weight = Weight
inside-bayes-chances = Chances
inside-bayes-sizes = The cave’s size is hidden, so these are averages over the sizes that fit. The worlds before were for the largest.
inside-count-worlds = { $count ->
    [one] world
   *[other] worlds
}
inside-count-weight = total weight
inside-legend-supposed = Only supposed
inside-step-short = { $step } / { $last }
inside-option = { $label }: { $value }
why-minimax-slow-win = { $action } wins by force, which minimax values as highly as the win at once with { $quicker }.
inside-for-opponent = It is the opponent’s turn. These are the steps that { $shown } would take in its place.
inside-key-refused = Found, but not taken
inside-count-refused-path = { $count ->
    [one] step
   *[other] steps
} in the path that is not taken
inside-logic-unit-supposed = Unit propagation: under that supposition only { $literal } is left to make this clause true, which would mean that { $words }.
