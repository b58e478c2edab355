snake-title = Snake
snake-tagline = The best move now is not the best move overall.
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
snake-agent-random-idea = Takes any move that does not kill at once.
snake-agent-greedy = Greedy
snake-agent-greedy-idea = Heads for the food and looks one step ahead, so it traps itself.
snake-agent-careful = Careful
snake-agent-careful-idea = Like greedy, but avoids pockets and turns around for food behind it.

snake-action-up = Up
snake-action-down = Down
snake-action-left = Left
snake-action-right = Right

snake-length = Length { $length } of { $cells }

snake-error-length = The option “length” cannot be “{ $length }” on a board { $width } wide. It takes 1 to { $most }.
snake-error-outside = The cell [{ $x },{ $y }] is outside the board.
snake-error-overlap = The cell [{ $x },{ $y }] is given twice.
snake-error-broken = The body must be a chain of neighbouring cells.

snake-end-wall = Hit the wall, at length { $length }.
snake-end-body = Ran into its own body, at length { $length }.
snake-end-full = The snake fills all { $cells } cells!

snake-why-toward = { $action } leads toward the food, { $distance } { $distance ->
    [one] step
   *[other] steps
} away.
snake-why-straight = { $action }: no move toward the food is open, so it goes straight on.
snake-why-side = { $action }: no move toward the food is open, and nothing weighs more than this.
snake-why-trapped = Trapped: every move kills.
snake-why-turn-around = { $action }: the food is straight behind, so it starts to turn around.
snake-why-largest-pocket = { $action }: every move that does not kill leads into a pocket, and this one is the largest (room for { $room }).
snake-measure-weight = Weight
snake-rule-straight = straight on
snake-rule-side = to the side
snake-rule-backward = backward
snake-rule-toward = toward the food: weighs its distance
snake-rule-aligned = already level with the food
snake-rule-wall = kills: the wall
snake-rule-body = kills: the body
snake-rule-turn-around = turns around for food behind
snake-rule-pocket = a pocket with room for only { $room }
snake-legend-open = Does not kill at once
snake-legend-pocket = A pocket too small to leave

snake-option-effort = Effort
snake-agent-pathfinder = Pathfinder
snake-agent-pathfinder-idea = Takes a shortest path if its tail stays in reach, and otherwise follows its tail.
snake-agent-cycle = Cycle
snake-agent-cycle-idea = Follows one fixed cycle through every cell: safe, and slow.
snake-agent-shortcut = Shortcut
snake-agent-shortcut-idea = Follows that cycle, but skips ahead where it passes neither food nor tail.
snake-agent-planner = Planner
snake-agent-planner-idea = Compares many ways to the food, and takes the best that leaves it on a cycle through every cell.

snake-end-last-cell = One cell short, which is all that anyone can be sure of on an odd × odd board with a solid tail.
snake-cell-head = Head
snake-cell-body = Body
snake-cell-food = Food
snake-log-course = { $action }.
snake-log-food = Food: { $right } right, { $down } down.

snake-why-path = { $action } starts a shortest path to the food ({ $distance } long, { $searched } cells searched), and its tail stays in reach.
snake-why-follow-tail = { $action }: it follows its tail the long way, to gain time.
snake-why-roomiest = { $action }: no move keeps its tail in reach, and this one has the most room.
snake-why-cycle = { $action } is the next step of the cycle, on which the food is { $distance } ahead.
snake-why-shortcut = { $action } skips { $cells } cells of the cycle, and passes neither the food nor the tail.
snake-why-planning = Planning the way to the food…
snake-why-plan = { $action }: the best of { $count } plans, { $left } from the food. It counts the way to the next food too.
snake-why-rejoin = { $action }: this drive keeps to the roads until the stray part of its body is gone, { $left } to go.
snake-note-no-path = No path leads to the food.
snake-note-refused = It refused the path to the food: after eating, it could not reach its tail.
snake-note-off-cycle = Its body is in the way on the cycle, so it leaves the cycle for now.
snake-note-certified = Certified: after eating it lies on the outline of this tree, a cycle through every cell, so it cannot lose.
snake-note-recovering = Recovering: it is not on a certified cycle yet, but has found a way onto one.
snake-note-surviving = Recovering: it is not on a certified cycle, and keeps its tail in reach until it finds a way onto one.
snake-measure-path = Steps to the food (fewer is better)
snake-measure-tail = Steps to the tail
snake-measure-advance = Cells gained along the cycle
snake-measure-plan = Value: −1 a step, now and later
snake-measure-rejoin = Steps until it is certified
snake-plan = { $steps }-step plan
snake-plan-later = costs about { $later } later
snake-legend-frontier = Search frontier
snake-legend-path = Shortest path
snake-legend-refused = The pocket that it refused
snake-legend-to-tail = The way to its tail
snake-legend-cycle = The cycle
snake-legend-skipped = Skipped
snake-legend-tree = Spanning tree
snake-legend-plan = Its plan
snake-legend-rival = A plan that it beat
snake-legend-stray = Off the roads

snake-panel-race = Race
snake-cause-pocket = At step { $step } it was cut off from its tail, with { $room } free cells for a body of { $length }.
snake-cause-blunder = A move that did not kill was still open.
snake-cause-loop = It went round the same loop of { $steps } steps again and again, past the food.
snake-cause-wander = It wandered about without ever taking the food.
snake-review-waiting = When a game is lost, this says why, and from where Planner can still save it.
snake-rescue-looking = Looking for the last step that can be saved…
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
snake-formats = A replay.
snake-race-longer = { $agent } wins: its snake is { $cells } longer.
snake-race-sooner = { $agent } wins by { $steps } steps.
snake-race-tie = A tie.
snake-scoring = Each apple scores 1. Your best score counts only games that you play alone, and is kept for each setting and speed.
snake-retry = Retry this seed
snake-decisive = Until step { $step }, the best AI could still have filled the board from there. After that move ({ $action }) it no longer could.
snake-example-cell = [3,4]
snake-example-choices = [3,4] [5,4]
