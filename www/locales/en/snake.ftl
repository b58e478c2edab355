snake-title = Snake
snake-tagline = Race the AI to the apples.
snake-rules = Eat to grow, and fill the board to win. A wall or your own body ends the game.
snake-keys = Steer with the keys, the buttons or a swipe. During autoplay the first key pauses, and the next one steers.

snake-option-size = Size
snake-option-edges = Edges
snake-option-edges-walls = Walls
snake-option-edges-wrap = Wrap around
snake-option-tail = Tail
snake-option-tail-free = Can be followed closely
snake-option-tail-solid = Solid
snake-option-length = Starting length

snake-agent-random = Random
snake-agent-greedy = Greedy
snake-agent-careful = Careful

snake-action-up = Up
snake-action-down = Down
snake-action-left = Left
snake-action-right = Right

snake-length = Length { $length } of { $cells }

snake-error-length = The option “length” cannot be “{ $length }” on a board { $width } wide. It takes 1 to { $most }.

snake-end-wall = Hit the wall, at length { $length }.
snake-end-body = Ran into its own body, at length { $length }.
snake-end-full = The snake fills all { $cells } cells!

snake-option-effort = Effort
snake-agent-pathfinder = Pathfinder
snake-agent-cycle = Cycle
snake-agent-shortcut = Shortcut
snake-agent-planner = Planner

snake-end-last-cell = One cell short, which is all that anyone can be sure of on an odd × odd board with a solid tail.
snake-cell-head = Head
snake-cell-body = Body
snake-cell-food = Food
snake-log-course = { $action }.
snake-log-food = Food: { $across } { $side ->
    [left] left
   *[other] right
}, { $along } { $way ->
    [up] up
   *[other] down
}.

snake-panel-race = Race
snake-scoring = Each apple scores 1. Your best score counts only games that you play alone, and is kept for each setting, at the lowest speed that you used.
snake-retry = Retry this seed
snake-agent-search = Search
snake-option-algorithm = Algorithm
snake-option-algorithm-bfs = Breadth-first
snake-option-algorithm-dfs = Depth-first
snake-option-algorithm-ucs = Uniform-cost
snake-option-algorithm-greedy = Greedy best-first
snake-option-algorithm-astar = A*
snake-option-turn = Cost of a turn
snake-option-weight = Weight of h

snake-option-walls = Walls inside
snake-option-walls-help = How many are dealt. Edit lets you draw them
snake-tool-wall = Wall
snake-error-position = The walls must be { $height } rows of { $width } characters, each # or a dot, with / between the rows.
snake-error-no-walls = This start has walls, so the option “walls” must be above 0.
snake-error-sealed = Those walls would seal off a part of the board.
snake-error-dead-end = Those walls would leave a dead end, where an apple would be a trap.
snake-error-on-start = No wall may stand where the snake starts.
snake-error-needs-loop = The agent “{ $agent }” needs a loop through every cell, which walls inside the board break.
snake-result = { $count ->
    [one] 1 apple
   *[other] { $count } apples
}
snake-howto = Eat the apples, and hit nothing.
snake-daily = Daily sprint

## Later: what only agents and panels say.

snake-why-toward = { $action } brings it closer to the apple, which is { $distance ->
    [one] 1 cell
   *[other] { $distance } cells
} away.
snake-why-straight = { $action }: { $cause }, so it goes straight on.
snake-why-side = { $action }: { $cause }, so it turns aside.
snake-why-trapped = It is trapped: every move kills it.
snake-why-turn-around = { $action }: the apple is straight behind it, so it starts to turn around.
snake-why-largest-pocket = { $action } leads into the largest pocket that is left, with { $room ->
    [one] 1 free cell
   *[other] { $room } free cells
}.
snake-why-path = { $action } starts a shortest path round its body to the food, { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} long, and after eating it can still reach its tail.
snake-why-follow-tail = It follows its tail, as { $cause }.
snake-why-roomiest = It goes where there is most room, as { $cause }.
snake-why-cycle = { $action } is the next step of its fixed loop, along which the food is { $distance ->
    [one] 1 step
   *[other] { $distance } steps
} ahead.
snake-why-shortcut = { $action } skips { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
} of its fixed loop, without passing the food or its own tail.
snake-why-planning = Planning the way to the food…
snake-why-plan = { $action } follows { $count ->
    [one] the one safe route that it found
   *[other] the best of the { $count } routes that it compared
}, and reaches the food in { $left ->
    [one] 1 step
   *[other] { $left } steps
}.
snake-why-rejoin = { $action } starts a detour of { $left ->
    [one] 1 step
   *[other] { $left } steps
}, after which its body lies on a loop that it can always follow.
snake-why-shortest-path = { $action } starts a shortest path round its body to the food, { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} long.
snake-why-cheapest-path = { $action } starts a cheapest path round its body to the food: { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} and { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}, which cost { $cost }.
snake-why-first-path = { $action } starts the first path to the food that it found, { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} long; this algorithm does not look for the shortest.
snake-why-weighted-path = { $action } starts a path to the food, { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} long; with a weight above 1, A* can miss the best one.

snake-measure-weight = Points by its rules of thumb (more is better)
snake-measure-path = Steps to the food (fewer is better)
snake-measure-tail = Steps to its tail after the move (more is better)
snake-measure-advance = Progress along the loop (more is better)
snake-measure-plan = Each route’s steps, plus a penalty for the shape that it leaves (lower is better)

snake-rule-straight = straight on
snake-rule-side = away from the food
snake-rule-backward = backward
snake-rule-toward = toward the food: a point for each cell of the distance
snake-rule-aligned = at right angles to the food
snake-rule-wall = kills: the wall
snake-rule-body = kills: the body
snake-rule-turn-around = turns around for food behind
snake-rule-pocket = a pocket of only { $room ->
    [one] 1 cell
   *[other] { $room } cells
}

snake-legend-pocket = A pocket too small to leave
snake-legend-path = Shortest path
snake-legend-refused = The path that it refused
snake-legend-to-tail = The way to its tail
snake-legend-cycle = Its loop
snake-legend-skipped = Skipped
snake-legend-tree = Its safe loop runs along both sides of these lines
snake-legend-plan = Its route
snake-legend-stray = Not on the loop yet

snake-note-certified = After eating, its body will lie on a loop round the board, which it can always follow without crashing.
snake-note-surviving = Its body lies on no safe loop yet, so for now it plays as Pathfinder.
snake-plan = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} long
snake-plan-later = leaves a shape with a penalty of { $later ->
    [one] 1 step
   *[other] { $later } steps
}

snake-cause-pocket = At step { $step } it was cut off from its tail, with { $room ->
    [one] 1 free cell
   *[other] { $room } free cells
} for a body of { $length }.
snake-cause-blunder = A move that did not kill was still open.
snake-cause-loop = It went round the same loop of { $steps } steps again and again, past the food.
snake-cause-wander = It wandered about without ever taking the food.

snake-review-waiting = When a game is lost, this says why, and from where Planner can still save it.
snake-rescue-found = Planner can still fill the board from step { $step }.
snake-rescue-jump = Go to step { $step }
snake-rescue-watch = Let Planner save it

snake-race-intro = Two agents start from the same seed and move in step.
snake-race-first = Left
snake-race-second = Right
snake-race-again = Restart
snake-race-running = { $agent }: length { $length }
snake-race-ended = { $agent }, step { $steps }: { $ending }
snake-race-plot = Length against steps
snake-race-longer = { $agent } wins: its snake is { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
} longer.
snake-race-sooner = { $agent } wins by { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}.
snake-race-tie = A tie.

snake-formats = A replay.
snake-decisive = Until step { $step }, the best AI could still have filled the board from there. After that move ({ $action }) it no longer could.
snake-because-body = the direct way to the apple is blocked
snake-because-pocket = the direct way leads into a pocket
snake-because-no-path = it is cut off from the apple
snake-because-unsafe-path = its path to the apple would lose its tail
snake-because-blocked-cycle = its loop is blocked

snake-value-kills = kills
snake-value-pocket = pocket of { $room }
snake-value-cut-off = cut off, in { $room ->
    [one] 1 cell
   *[other] { $room } cells
}
snake-why-last-cell = No snake can be sure of the last cell on this board, so it keeps to its loop.
snake-why-kept-path = { $action } keeps to the path that it found earlier, with { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} left, since its new search found only a longer one, of { $longer }.
snake-value-cost = costs { $cost }
snake-measure-cost = Cost of the cheapest path (lower is better)
snake-turn-straight = straight on
snake-turn-left = turn left
snake-turn-right = turn right
snake-why-learned = Of its three moves, “{ $turn }” has the highest value that it has learned here.
snake-why-unlearned = It has learned nothing about what it sees here, so it goes straight on.
snake-value-q = worth { $value }
snake-measure-q = The reward that it expects from each move on; more is better

snake-agent-random-idea = Takes any move that does not kill at once.
snake-agent-greedy-idea = Heads for the food and looks one step ahead, so it traps itself.
snake-agent-careful-idea = Like greedy, but avoids pockets and turns around for food behind it.
snake-error-outside = The cell [{ $x },{ $y }] is outside the board.
snake-error-overlap = The cell [{ $x },{ $y }] is given twice.
snake-error-broken = The body must be a chain of neighbouring cells.
snake-agent-pathfinder-idea = Takes a shortest path if its tail stays in reach, and otherwise follows its tail.
snake-agent-cycle-idea = Follows one fixed cycle through every cell: safe, and slow.
snake-agent-shortcut-idea = Follows that cycle, but skips ahead where it passes neither food nor tail.
snake-agent-planner-idea = Compares many routes to the food, and takes the best one that leaves its body on a closed loop that it can always follow.
snake-example-cell = [3,4]
snake-example-choices = [3,4] [5,4]
snake-agent-search-idea = Searches for a path to the food with its body as walls, by one of the textbook’s five algorithms.

snake-tool-clear = No walls
snake-plain-shortest = It takes a shortest path round its body to the apple.
snake-plain-cheapest = It takes a cheapest path to the apple, counting steps and turns.
snake-plain-any-path = It follows a path to the apple, though a shorter one may exist.
snake-plain-safe-path = It takes a shortest path to the apple, after which it can still reach its tail.
snake-plain-cycle = It follows its fixed loop to the apple.
snake-plain-shortcuts = It follows its loop, and cuts across where that passes neither apple nor tail.
snake-plain-rejoin = It makes a detour, to get its body back onto a safe loop.
snake-plain-direct = It heads straight for the apple, by a route that leaves it a safe loop.
snake-plain-detour = It takes { $extra ->
    [one] 1 extra step
   *[other] { $extra } extra steps
} to the apple, by a route that leaves it a safe loop.
snake-free = No ghost: grow as long as you can

snake-level-1 = Open lawn
snake-level-1-idea = Eat the red apples first. The ghost cannot hurt you.
snake-level-2 = Two boulders
snake-level-2-idea = Stones are as hard as the fence.
snake-level-3 = Stone garden
snake-level-3-idea = Line up with the apple early.
snake-level-4 = No fence
snake-level-4-idea = Leave by one edge, and come back by the other.
snake-level-5 = Three lanes
snake-level-5-idea = This ghost keeps out of traps.
snake-level-6 = The courtyard
snake-level-6-idea = Choose your gate before you get there.
snake-level-7 = Pillars
snake-level-7-idea = Keep your turns tight.
snake-level-8 = Four gates
snake-level-8-idea = Each gate leads to the one across the board.
snake-level-9 = Four rooms
snake-level-9-idea = This ghost takes the shortest way whenever that is safe.
snake-level-10 = Switchback
snake-level-10-idea = Do not meet your own tail in the bend.
snake-level-11 = Close quarters
snake-level-11-idea = The longer you are, the more you must plan.
snake-level-12 = The fortress
snake-level-12-idea = The ghost is nearly as fast as you.
