# Why a function or a position failed. The command line reads the English file too.

## What is asked

grade-ask-shortest = The smallest failing case asks for the shortest way from this snake’s head to the food.
grade-ask-cheapest = The smallest failing case asks for the cheapest way from this snake’s head to the food. A step costs 1, or the number on the cell that it enters, and a turn { $turn } more.
grade-ask-no-path = In the smallest failing case there is no path from this snake’s head to the food, so the search must run out of states and return None (null in JavaScript).
grade-ask-alphabeta = The smallest failing case has { $side } to move, with a depth of { $depth }.
grade-ask-alphabeta-end = { grade-ask-alphabeta } The game can end before that depth.
grade-ask-alphabeta-pass = { grade-ask-alphabeta } A player may have to pass on the way.
grade-ask-alphabeta-pass-and-end = { grade-ask-alphabeta-end } A player may have to pass on the way.
grade-ask-own-game = It has no recall method and would not have made the moves that lead to the position, so it played the same cave from the start.

## What is wrong with an answer

grade-gold-not-brought = It found the gold, but did not bring it out.
grade-safe-cell-left = Its game ended without the gold, though it could prove { $cell } safe and had not been there.
grade-path-dear = Expected: a path that costs { $expected }, as the yellow one does. Got: the red one, which costs { $got }.
grade-path-missed = Expected: a path, such as the yellow one. Got: { $got }.
grade-path-none = Expected: no path. Got: { $got }.
grade-path-blocked = Expected: a path, such as the yellow one. Got: { $got }, whose step { $step } ({ $action }) is blocked.
grade-path-short = Expected: a path, such as the yellow one. Got: { $got }, which does not end at the food.
grade-search-wasteful = The path is right, but it expanded states whose priority is higher than the goal’s: { $count }, in the tinted cells.
grade-search-repeats = It expanded { $states } states { $got } times in all. Remember the states that have been reached.
grade-search-unproven = The answer is right, but the search has not shown that. States that it had to expand with the problem’s successors, and did not: { $count }, in the tinted cells.
grade-value-too-soon = The answer is right, but value() was called above depth 0, in a game that goes on.
grade-value-unproven = The answer is right, but the values that it read do not prove it. A leaf that it left out could have changed the answer.
grade-prunes-little = The answer is right, but alpha-beta prunes { $count } of the { $got } leaves that it read, with the moves in their given order. The first comes after the moves { $line }.

## Classic mistakes

grade-mistake-found = The results of all cases fit a classic mistake. { $mistake } { $question }
grade-mistake-assumes-a-path = The search assumes that there is a path, and fails when the frontier is empty.
grade-mistake-path-backwards = The path is returned backwards, from the food to the head.
grade-mistake-never-stops = The search goes on after it has taken the goal from the frontier.
grade-mistake-repeats = A state is expanded again each time that it comes out of the frontier.
grade-mistake-depth-first = The newest state is taken from the frontier first, which is depth-first search.
grade-mistake-early-goal-test = The goal is tested when a state is added to the frontier, and not when it is taken out.
grade-mistake-never-lowers = When a cheaper way is found to a state that is waiting in the frontier, its cost is not lowered.
grade-mistake-keeps-parent = When a state’s cost is lowered, it keeps its old parent.
grade-mistake-ignores-costs = The frontier is ordered as if each step cost 1.
grade-mistake-last-cost = The priority has the cost of the last step in place of the whole path’s.
grade-mistake-no-heuristic = The priority leaves out the heuristic, which is uniform-cost search.
grade-mistake-greedy = The priority is the heuristic alone, which is greedy best-first search.
grade-mistake-sums-heuristic = The heuristic is added into the cost so far, so it piles up along the path.
grade-mistake-weighted = The heuristic counts twice in the priority.
grade-mistake-no-pruning = Nothing is pruned, which is plain minimax.
grade-mistake-max-never-cuts = MAX never stops early. Either β is never lowered, or MAX does not test it.
grade-mistake-min-never-cuts = MIN never stops early. Either α is never raised, or MIN does not test it.
grade-mistake-root-keeps-alpha = α is not raised at the root, so each move there is searched from scratch.
grade-mistake-inner-keeps-alpha = α is raised only at the root, and not where MAX moves further down.
grade-mistake-shallow-bounds = A state gets only its parent’s bound, and not those from further up.
grade-mistake-other-order = The moves are not tried in their given order.
grade-mistake-min-maximises = MIN takes the highest value too.
grade-mistake-too-shallow = The search stops one move short of the depth.
grade-mistake-ignores-the-end = The search does not stop at the end of the game, where there are no moves.
grade-mistake-stops-at-a-pass = A pass is taken for the end of the game.
grade-mistake-free-pass = A pass does not count toward the depth.
grade-mistake-tie-replaces-move = A later move replaces the best one when their values are equal, though a pruned move’s value is only a bound.
grade-mistake-finite-start = The best value starts from a number that real values go beyond. Start from infinity.
grade-mistake-ignores-wumpus = Only pits are ruled out, and not the wumpus.
grade-mistake-ignores-pits = Only the wumpus is ruled out, and not a pit.
grade-mistake-either-danger = A cell is called safe when one of the two dangers is ruled out. Both must be.
grade-mistake-any-warning = Any breeze or stench beside the cell makes it unsafe, though other percepts can clear it.
grade-mistake-one-quiet-cell = One neighbour has to rule out both dangers, though different cells can rule out one each.
grade-mistake-many-wumpuses = The rule that there is only one wumpus is not used.
grade-mistake-stenches-alone = The wumpus is placed by the stenches alone, though a cell without one rules it out next door.
grade-mistake-not-proven-deadly = A cell is called safe when it is not proven deadly. It must be proven safe.
grade-mistake-explained-breeze = A breeze that a known pit explains is taken to clear its other neighbours, though they may have pits too.
grade-mistake-prior = A cell beside a breeze keeps its chance of 0.2.
grade-mistake-even-share = A breeze is shared out evenly among its cells, in place of a sum over the ways in which pits can lie.
grade-mistake-equal-weights = All ways in which pits can lie weigh the same, though each pit has a chance of only 0.2.
grade-mistake-swapped-prior = A pit weighs 0.8, and a cell without one 0.2.
grade-mistake-only-pits-weigh = The weights leave out the 0.8 for each cell without a pit.
grade-mistake-not-normalised = The sum is not divided by the weight of all ways that fit the percepts.
grade-mistake-near-breezes = Only the breezes beside the cell are used, though others bear on it too.
grade-mistake-ignores-calm = The cells without a breeze are not used to rule out pits.
grade-mistake-pit-in-visited = A visited cell is allowed to have a pit.
grade-mistake-one-pit-a-breeze = Each breeze is taken to come from exactly one pit, though it may come from several.
grade-mistake-no-pit-with-wumpus = The wumpus’s cell is taken to have no pit, though it may have both.
grade-mistake-rounds = The chance is rounded to two places.
grade-mistake-no-discount = The value of what comes next is not multiplied by gamma.
grade-mistake-discounts-reward = The reward is multiplied by gamma too.
grade-mistake-no-reward = The reward is left out.
grade-mistake-max-from-zero = The maximum starts from 0, though all values may be below 0.
grade-mistake-no-actions = A cell that ends the game has no actions, and that is not handled.
grade-mistake-end-is-worthless = A cell that ends the game gets 0 in place of its reward.
grade-mistake-sums-actions = The actions are summed or averaged, in place of taking the best.
grade-mistake-ignores-slips = Only an action’s likeliest outcome is used, in place of the sum over all by their chances.
grade-mistake-merges-outcomes = Where an action’s outcomes name a cell twice, only one of them counts.
grade-mistake-same-action = The next state’s value is that of the same action, in place of its best.
grade-mistake-own-state = The maximum is taken in the state that was left, in place of the next one.
grade-mistake-no-next-state = There is no next state once the game has ended, and that is not handled.
grade-mistake-end-skips-alpha = At the end of the game the reward replaces the old value, without the learning rate.
grade-mistake-no-alpha = The target replaces the old value, without the learning rate.
grade-mistake-swapped-alpha = alpha weighs the old value, and 1 − alpha the target.
grade-mistake-keeps-old-value = The old value is not subtracted from the target.
grade-mistake-only-the-change = Only the change is returned, without the old value.
