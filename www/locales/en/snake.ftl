snake-title = Snake
snake-tagline = The best move now is not the best move overall.
snake-rules = Eat to grow, and fill the board to win. A wall or your own body ends the game.
snake-keys = Steer with the arrow keys or W A S D, or swipe. Space pauses.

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
