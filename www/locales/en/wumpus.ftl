wumpus-title = Wumpus World
wumpus-tagline = Reason your way through a dark cave, and come back with the gold.
wumpus-rules = Find the gold and climb out at [1,1]. A breeze means a pit next door; a stench, the wumpus.
wumpus-keys = Use the keys below, or click a cell to walk there.

wumpus-option-rules = Rules
wumpus-option-rules-textbook = Textbook
wumpus-option-rules-no-retreat = No retreat
wumpus-option-rules-uci = UC Irvine
wumpus-option-rules-holder = Holder
wumpus-option-size = Size
wumpus-option-pits = Chance of a pit
wumpus-option-solvable = Only caves that can be won

wumpus-agent-random = Random
wumpus-agent-random-idea = Takes any of the seven actions.
wumpus-agent-danger-map = Danger map
wumpus-agent-danger-map-idea = Scores cells by rules of thumb, and enters the best neighbour.

wumpus-action-forward = Forward
wumpus-action-left = Left
wumpus-action-right = Right
wumpus-action-grab = Grab
wumpus-action-release = Release
wumpus-action-shoot = Shoot
wumpus-action-climb = Climb
wumpus-enter = Enter { $cell }

wumpus-east = east
wumpus-north = north
wumpus-west = west
wumpus-south = south

wumpus-stench = Stench
wumpus-breeze = Breeze
wumpus-glitter = Glitter
wumpus-bump = Bump
wumpus-scream = Scream
wumpus-has-arrow = 1 arrow
wumpus-has-gold = Gold

wumpus-no-route = { $cell } is not beside any cell that you have visited.
wumpus-notice-go-home = Now go back to [1,1] and climb out.
wumpus-notice-no-safe-move = No unexplored cell is sure to be safe. Take a risk, or climb out at [1,1].
wumpus-notice-must-gamble = No unexplored cell is sure to be safe, and these rules allow no retreat. You must take a risk.

wumpus-log-start = You climb down to [1,1], facing east.
wumpus-log-walk = You walk to { $cell }.
wumpus-log-bump = You bump into the wall.
wumpus-log-turn = You turn to face { $facing }.
wumpus-log-quiet = The air is still.
wumpus-log-breeze = You feel a breeze.
wumpus-log-stench = Something stinks.
wumpus-log-breeze-and-stench = You feel a breeze, and something stinks.
wumpus-log-glitter = Something glitters!
wumpus-log-grab = You pick up the gold.
wumpus-log-grab-nothing = There is nothing here to grab.
wumpus-log-release = You put the gold down.
wumpus-log-release-nothing = You have no gold to put down.
wumpus-log-kill = You shoot. A scream fills the cave: the wumpus is dead.
wumpus-log-miss = You shoot. The arrow clatters against a wall.
wumpus-log-no-arrow = You have no arrow left.
wumpus-log-no-retreat = You may not leave without the gold.
wumpus-log-no-ladder = The only ladder is at [1,1].

wumpus-end-gold = Out of the cave, with the gold!
wumpus-end-retreat = Out of the cave alive, but without the gold.
wumpus-end-pit = Fell into the pit at { $cell }.
wumpus-end-eaten = Eaten by the wumpus at { $cell }.
wumpus-end-limit = The torch has burnt out: no actions are left.
wumpus-end-gold-in-pit = The gold lay in a pit, so nobody could have fetched it.
wumpus-end-gold-cut-off = Pits cut the gold off, so nobody could have fetched it.

wumpus-why-grab = Something glitters here, so grab it.
wumpus-why-climb = Home with the gold, so climb out.
wumpus-why-map-shoot = { $cell }, straight ahead, lies beside two stenches and is marked as the wumpus, so shoot.
wumpus-why-map-home = Head for { $cell }: it is on the trail home, and scores { $value }.
wumpus-why-map-safe = Head for { $cell }: it is safe, and its score minus visits, { SIGNED($value) }, is the highest{ $equals ->
    [one] .
   *[other] {" "}(drawn from { $equals } equals).
}
wumpus-why-map-gamble = Gamble on { $cell }: nothing is known of it, but no neighbour beats its { $value }{ $equals ->
    [one] .
   *[other] {" "}(drawn from { $equals } equals).
}
wumpus-why-map-desperate = Head for { $cell }: it is marked as deadly, but every other neighbour scores as low.
wumpus-measure-map = Score minus visits
wumpus-map-entry = score { $score }, visits { $visits }
wumpus-map-unsound = Two breezes do not prove a pit between them: each may come from another one. Reveal the cave to check the marks.
wumpus-legend-cleared = Safe: beside a quiet cell
wumpus-legend-marked-pit = Taken for a pit: beside two breezes
wumpus-legend-marked-wumpus = Taken for the wumpus: beside two stenches
