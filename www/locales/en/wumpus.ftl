wumpus-title = Wumpus World
wumpus-tagline = Find the gold in the dark.
wumpus-rules = Find the gold and climb out at [1,1]. A breeze means a pit next door; a stench, the wumpus.
wumpus-keys = Click a cell to walk there. The one arrow flies straight ahead, and kills the wumpus if it is in that line.

wumpus-option-rules = Rules
wumpus-option-rules-textbook = Textbook
wumpus-option-rules-no-retreat = No retreat
wumpus-option-rules-uci = UC Irvine
wumpus-option-rules-holder = Holder
wumpus-option-size = Size
wumpus-option-pits = Chance of a pit
wumpus-option-solvable = Only caves that can be won

wumpus-agent-random = Random
wumpus-agent-danger-map = Danger map

wumpus-action-forward = Forward
wumpus-action-left = Left
wumpus-action-right = Right
wumpus-action-grab = Grab
wumpus-action-release = Release
wumpus-action-shoot = Shoot
wumpus-action-climb = Climb

wumpus-east = east
wumpus-north = north
wumpus-west = west
wumpus-south = south

wumpus-stench = Stench
wumpus-breeze = Breeze
wumpus-glitter = Glitter
wumpus-bump = Bump
wumpus-scream = Scream
wumpus-has-gold = Gold

wumpus-no-route = { $cell } is not beside any cell that you have visited.
wumpus-notice-go-home = You have the gold. Go back to the ladder at [1,1], and climb out.
wumpus-notice-no-safe-move = No new cell is sure to be safe. Take a risk, or climb out at [1,1].
wumpus-notice-must-gamble = No new cell is sure to be safe, and you may not leave. Take the best odds.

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

wumpus-end-gold = Out with the gold!
wumpus-end-retreat = Out of the cave alive, but without the gold.
wumpus-end-pit = Fell into the pit at { $cell }.
wumpus-end-eaten = Eaten by the wumpus at { $cell }.
wumpus-end-limit = The torch has burnt out: no actions are left.
wumpus-end-gold-in-pit = The gold lay in a pit, so nobody could have fetched it.
wumpus-end-gold-cut-off = Pits cut the gold off, so nobody could have fetched it.

wumpus-option-risk = Risk
wumpus-option-method = Method
wumpus-option-method-dpll = DPLL
wumpus-option-method-table = Truth table
wumpus-option-method-rules = Named rules
wumpus-agent-logic = Logic
wumpus-agent-bayes = Bayes
wumpus-agent-planner = Planner
wumpus-agent-optimal = Optimal

wumpus-panel-logic = Logic
wumpus-panel-odds = Odds

wumpus-cell-explorer = You, facing { $facing }
wumpus-cell-visited = Visited
wumpus-cell-unexplored = Unexplored

wumpus-error-uci-size = Under UC Irvine’s rules a cave has 4 to 7 cells a side, and this one is { $width }×{ $height }. Choose other rules for it.
wumpus-error-position = The replay’s position is no cave. It takes rows such as “W G/S P”, with a word for each cell.
wumpus-error-other-size = The cave is { $width }×{ $height }, which the option “size” does not say.
wumpus-scoring = Each action costs 1, a turn too. The arrow costs 10 more (9 under Holder’s rules), and dying 1000. Climbing out with the gold earns 1000.
wumpus-arrows = { $count ->
    [0] No arrow
   *[one] 1 arrow
}
wumpus-no-stench = No stench
wumpus-no-breeze = No breeze
wumpus-no-glitter = No glitter
wumpus-pencil-pit = marked as maybe a pit
wumpus-pencil-wumpus = marked as maybe the wumpus
wumpus-pencil-safe = marked as safe
wumpus-preset-textbook = Textbook cave
wumpus-retry = Retry this cave

wumpus-fact-breeze = { $cell } has a breeze
wumpus-fact-stench = { $cell } has a stench
wumpus-clue = Look again at what you sensed beside { $cell }: { $facts }. What follows from that?
wumpus-clue-both = { $cell } has a breeze and a stench
wumpus-clue-neither = { $cell } has no breeze and no stench
wumpus-clue-far = You have not been beside { $cell }. What do your percepts say of it?
wumpus-clue-visited = You have been to { $cell } already. Read the question once more.
wumpus-tool-pit = Pit
wumpus-tool-wumpus = Wumpus
wumpus-tool-gold = Gold

wumpus-notice-shoot = No new cell is sure to be safe, but your arrow can open one.
wumpus-not-in-line = The arrow flies straight. Pick a cell in your row or column.
wumpus-tip-dead = No breeze, and the wumpus is dead: every cell beside you is safe.
wumpus-tip-calm = No breeze and no stench: every cell beside you is safe.
wumpus-tip-breeze = A breeze: there is a pit in a cell beside you.
wumpus-tip-stench = A stench: the wumpus is in a cell beside you.
wumpus-tip-both = A pit and the wumpus are both beside you.
wumpus-tip-glitter = Something glitters here. Grab the gold!
wumpus-tip-miss = No scream, so the wumpus is not in that line.
wumpus-howto = Pick a dark cell beside the lit ones to walk there.
wumpus-daily = Daily cave

## Later: what only agents and panels say.

wumpus-enter = Enter { $cell }
wumpus-why-grab = Something glitters here, so it grabs the gold.
wumpus-why-climb = It is back at the ladder with the gold, so it climbs out.
wumpus-why-map-shoot = It shoots at { $cell }, which it takes for the wumpus: two cells beside that stink.
wumpus-why-map-safe = { $cell } is safe: a cell beside it has no breeze and no stench.
wumpus-why-map-gamble = It tries { $cell }, which its map marks neither safe nor deadly.
wumpus-why-map-desperate = It tries { $cell }, though its map marks that as deadly.
wumpus-why-fetch = The gold lies at { $cell }, so it goes to fetch it.
wumpus-why-carry-home = It has the gold, and takes the shortest way out over cells that it knows to be safe: { $count ->
    [one] 1 action
   *[other] { $count } actions
}.
wumpus-why-out-of-time = Its actions are about to run out, so it heads home.
wumpus-why-proved-safe = It heads for { $cell }, the nearest new cell that it can prove safe: { $facts }.
wumpus-why-proved-wumpus = It goes to shoot the wumpus, which must be at { $cell }: { $facts }.
wumpus-why-forced-gamble = It can prove no new cell safe and may not leave, so it gambles on { $cell }.
wumpus-why-nothing-proved = It can prove no new cell safe, so it goes home and climbs out.
wumpus-why-no-risk = It heads for { $cell }, the nearest new cell with no chance of a pit or the wumpus.
wumpus-why-small-risk = No new cell is sure to be safe, so it risks the safest, { $cell }, whose { $chance } chance of killing it is under its limit of { $limit }.
wumpus-why-least-risk = No new cell is sure to be safe and it may not leave, so it risks the safest, { $cell }, where its chance of dying is { $chance }.
wumpus-why-guess = { $goal }: the chance of a hit is { $chance }, and hit or miss, a cell that it wants to enter will be free of the wumpus.
wumpus-why-too-risky = It goes home, since even in the safest new cell its chance of dying is { $chance }, which is not under its limit of { $limit }.
wumpus-why-plan-safe = { $goal }: it is the nearest new cell that is proved safe, and going on is worth about { $value } on average.
wumpus-why-plan-risk = { $goal }: the chance of dying there is { $chance }, but it averages { $value } in caves that fit its percepts, the most of any choice.
wumpus-why-plan-shoot = { $goal }: in caves that fit its percepts, shooting and going on averages { $value }, the most of any choice.
wumpus-why-plan-leave = It goes home, since in caves that fit its percepts, going on loses more than it gains on average.
wumpus-why-optimal = { $goal }: with the best play after it, that averages { $value } over all caves that fit its percepts, and no choice does better.
wumpus-why-solving = Solving this position…
wumpus-why-map-back = It goes back to { $cell }, because no neighbour scores higher on its map.
wumpus-why-map-stuck = Its map marks every way on as deadly, so it goes home and climbs out.
wumpus-why-map-stuck-gamble = Its map marks every way on as deadly, and it may not leave, so it tries { $cell }.

wumpus-measure-map = Points on its map, less 1 for each visit (more is better)
wumpus-measure-walk = Actions that it takes (fewer is better)
wumpus-measure-estimate = Estimated score from here on (more is better)
wumpus-measure-exact = Exact average score from here on (more is better)
wumpus-measure-death = Chance of dying (lower is better)

wumpus-map-entry = { $score } on the map, visited { $visits ->
    [one] once
   *[other] { $visits } times
}
wumpus-map-unsound = Two breezes do not prove a pit between them: each may come from another one. Reveal the cave to check the marks.

wumpus-legend-marked-pit = Taken for a pit: beside two breezes
wumpus-legend-marked-wumpus = Taken for the wumpus: beside two stenches
wumpus-legend-proved-safe = Proved safe
wumpus-legend-proved-pit = Proved a pit
wumpus-legend-proved-wumpus = Proved the wumpus
wumpus-legend-unknown = Nothing follows
wumpus-legend-evidence = The percepts that prove it
wumpus-legend-safe-or-wall = Safe, unless it is a wall

wumpus-shoot-from = Shoot { $facing } from { $cell }
wumpus-fetch = Fetch the gold
wumpus-leave = Climb out
wumpus-takes-actions = { $count ->
    [one] takes 1 action
   *[other] takes { $count } actions
}

wumpus-chances = pit { $pit }, wumpus { $wumpus }
wumpus-not-solved = It knows the best play only for the textbook’s 4×4 game, with plenty of actions left. Here it plays as Planner.
wumpus-step-dead = The scream means that the wumpus is dead.
wumpus-step-among = Since { $fact }, { $hazard ->
    [pit] there is a pit in at least one of
   *[wumpus] the wumpus is in one of
} { $cells }.
wumpus-step-none = Since { $fact }, { $hazard ->
    [pit] there is no pit
   *[wumpus] the wumpus is not
} in { $cells }.
wumpus-step-only-left = That leaves only { $cell } for { $hazard ->
    [pit] the pit
   *[wumpus] the wumpus
}.
wumpus-step-somewhere = The wumpus is somewhere in the cave.
wumpus-step-too-far = Since { $fact }, the one wumpus is beside it, and so not in { $cells }.

wumpus-ask-logic = Click a cell to ask whether it is safe. The keys still move you.
wumpus-ask-odds = Each number is the chance that the cell kills. Click one to see why.
wumpus-ask-cell = Ask about
wumpus-walk-there = Walk there
wumpus-knowledge-base = Knowledge base ({ $count })
wumpus-symbols = P pit, W wumpus, B breeze, S stench; ⊢ reads “so”.
wumpus-verdict-safe = Yes, { $cell } is safe.
wumpus-verdict-deadly = No, { $cell } is deadly.
wumpus-verdict-unknown = Nothing follows about { $cell }. Both of these caves fit all that you have sensed.
wumpus-question-safe = Why is { $cell } safe?
wumpus-question-deadly = Why is { $cell } deadly?
wumpus-question-unknown = Is { $cell } safe?
wumpus-so-safe = So { $cell } is safe.
wumpus-so-deadly = So { $cell } is deadly.
wumpus-ask-any = Click any cell for its proof.
wumpus-tag-breeze = Breeze
wumpus-tag-no-breeze = No breeze
wumpus-tag-stench = Stench
wumpus-tag-no-stench = No stench
wumpus-tag-missed = Missed
wumpus-tag-none = { $hazard ->
    [pit] No pit
   *[wumpus] No wumpus
}
wumpus-tag-maybe = { $hazard ->
    [pit] Pit?
   *[wumpus] Wumpus?
}
wumpus-tag-there = { $hazard ->
    [pit] Pit
   *[wumpus] Wumpus
}
wumpus-claim-no-pit = No pit in { $cell }
wumpus-claim-pit = A pit in { $cell }
wumpus-claim-no-wumpus = No live wumpus in { $cell }
wumpus-claim-wumpus = The wumpus is in { $cell }

wumpus-example-safe = { $cell } is safe
wumpus-example-pit = { $cell } is a pit
wumpus-example-wumpus = { $cell } has the wumpus
wumpus-odds-column-cell = Cell
wumpus-odds-column-death = Either
wumpus-odds-cell = { $cell }: pit { $pit }, wumpus { $wumpus }, either { $death }.
wumpus-odds-lairs = { $count ->
    [one] It is the only cell where the wumpus fits.
   *[other] It is one of { $count } cells where the wumpus fits.
}
wumpus-odds-sizes = The cave’s size is hidden, so these are averages over the sizes that fit. Any worlds below are for the largest.
wumpus-odds-cleared = The percepts rule out a pit here.
wumpus-odds-prior = No visited cell lies beside it, so a pit has its prior chance.
wumpus-odds-worlds = The breezes allow { $count } { $count ->
    [one] world
   *[other] worlds
} over { $cells }. Those with a pit here weigh { $part } of { $whole }, which is { $chance }.
wumpus-odds-likeliest = These are the { $count } likeliest.

wumpus-world = Weight { $weight }
wumpus-world-with-pit = Weight { $weight }, a pit here
wumpus-review-summary = { $gambles ->
    [0] No step was a gamble.
    [one] One step was a gamble ({ $needless } with a safe cell still open).
    *[other] { $gambles } steps were gambles ({ $needless } with a safe cell still open).
    }
wumpus-review-safe = Entered { $cell }, which was provably safe.
wumpus-review-gamble = Gambled on { $cell }, where the chance of dying was { $chance }.
wumpus-review-instead = { $cells } { $count ->
    [one] was
   *[other] were
} provably safe.
wumpus-review-nothing-safe = No cell was provably safe.
wumpus-review-shot = Shot { $facing }; the chance of a hit was { $chance }.
wumpus-review-left = Left without the gold.
wumpus-review-agrees = { $basis ->
    [exact] Optimal
   *[estimate] Planner
} finds nothing much better.
wumpus-review-better = { $basis ->
    [exact] Optimal’s choice, worth { $points } more
   *[estimate] Planner’s choice, worth about { $points } more
}: { $goal }.
wumpus-review-other = { $basis ->
    [exact] Optimal’s
   *[estimate] Planner’s
} choice: { $goal }.

wumpus-format-grid = Grid
wumpus-format-holder = Holder
wumpus-format-uci = UC Irvine
wumpus-formats = A cave as a grid of S W G P . or in Holder’s or UC Irvine’s format, or a replay.
wumpus-decisive-gamble = At step { $step } the move to { $cell } had a risk of { $risk }, { $other }.
wumpus-decisive-left = At step { $step } the explorer climbed out, { $other }.
wumpus-decisive-safe = while { $cell } was proved safe and still unexplored
wumpus-decisive-none-safe = and no unexplored cell was proved safe
wumpus-decisive-gold-left = At step { $step } the explorer climbed out, and left the gold lying at { $cell }.
wumpus-decisive-gold = Step { $step } found the gold at { $cell }, and no step of the game was a gamble.

wumpus-maybe-cell = { $cell } (if no wall)
wumpus-value-actions = { $count ->
    [one] 1 action
   *[other] { $count } actions
}
wumpus-why-learned = From { $cell }, going { $way } has the highest value that it has learned.
wumpus-why-learned-grab = It has reached the gold, and picks it up.
wumpus-why-learned-home = It has the gold, and walks home through cells that it has visited.
wumpus-why-learned-stuck = Without slipping, its arrows lead nowhere from here, so it goes home.
wumpus-value-learned = worth { $value }
wumpus-measure-learned = The reward that it expects from each direction; more is better

wumpus-agent-random-idea = Takes any of the seven actions.
wumpus-agent-danger-map-idea = Scores cells by rules of thumb, and enters the best neighbour.
wumpus-agent-logic-idea = Enters only cells that its knowledge base proves safe.
wumpus-agent-bayes-idea = Works out each cell’s exact chance of killing, and takes small risks.
wumpus-agent-planner-idea = Plays each choice out in caves that fit its percepts, and takes the best on average.
wumpus-agent-optimal-idea = Knows the exact expected score of every choice in the textbook’s 4×4 cave.
wumpus-fact-one-wumpus = there is exactly one wumpus
wumpus-fact-survived = { $cell } was entered unharmed
wumpus-fact-no-breeze = { $cell } has no breeze
wumpus-fact-no-stench = { $cell } has no stench
wumpus-fact-missed = the arrow shot { $facing } from { $cell } missed
wumpus-fact-killed = the arrow from { $cell } killed the wumpus
wumpus-tool-wider = Wider
wumpus-tool-narrower = Narrower
wumpus-tool-taller = Taller
wumpus-tool-shorter = Shorter
wumpus-tool-clear = No pits
wumpus-tool-textbook = Textbook cave
wumpus-error-format = The format of this cave is unknown. Use Holder’s, UC Irvine’s, or a grid with a line or a slash for each row, such as “. . . P / W G P . / . . . . / S . P .”
wumpus-error-row-or-title = { $cause } If the line is a title, start it with #.
wumpus-error-maybe-row = This may be a row of the cave, or only a rule or a comment. Write a row with a dot for each empty cell, or remove the line.
wumpus-error-numbers = { $count ->
    [one] One whole number is
   *[other] { $count } whole numbers are
} expected here.
wumpus-error-size = A cave cannot be { $size }. It has 2 to 16 cells a side.
wumpus-error-on-start = Nothing may lie on the start, [1,1].
wumpus-error-outside = This is outside the { $width }×{ $height } cave, whose cells count from { $origin }.
wumpus-error-second = This is a second { $thing }, and a cave has only one. The other is at { $cell }.
wumpus-error-second-size = The size is given twice.
wumpus-error-missing = This cave has no { $thing ->
    [start] start, S, at its bottom left
    [count] line with the number of pits
   *[other] { $thing }
}.
wumpus-error-letter = “{ $word }” is not a cell. A cell is made of S, W, G and P, or is a dot.
wumpus-error-row = This row has { $count } cells, and the first has { $first }.
wumpus-error-start = The start, S, must be at the bottom left.
wumpus-error-order = The lines must come in this order: the size, the wumpus, the gold, the number of pits, and each pit.
wumpus-error-given-size = The grid below is { $width }×{ $height }.
wumpus-error-keyword = A line starts with size, wumpus, gold or pit.
wumpus-error-pit-count = This is the number of pits, but { $count } { $count ->
    [one] pit follows
   *[other] pits follow
}.
wumpus-error-not-square = Holder’s format has only square caves.
wumpus-warning-pits-outside = { $count ->
    [one] A pit outside the grid was dropped (line { $lines }).
   *[other] { $count } pits outside the grid were dropped (lines { $lines }).
}
wumpus-example-cell = [2,2]
wumpus-example-choices = [1,3] [2,2] [3,1]
wumpus-fact-stench-elsewhere = the stench at { $cell } puts the one wumpus elsewhere

wumpus-why-map-gold-back = With the gold, it goes back to { $cell }, because no neighbour scores higher on its map.
wumpus-why-map-gold-on = With the gold, it strays to { $cell }, as no neighbour scores higher.
wumpus-map-frozen = Since it found the gold it has marked no more dangers, and its pull toward [1,1] can lead into a dead end.
wumpus-plain-safe-calm = { $cell } is safe: no breeze and no stench at { $still }.
wumpus-plain-safe-mixed = { $cell } is safe: no breeze at { $still }, no stench at { $fresh }.
wumpus-plain-safe-dead = { $cell } is safe: no breeze at { $still }, and the wumpus is dead.
wumpus-plain-safe-elsewhere = { $cell } is safe: no breeze at { $still }, and the wumpus must be elsewhere.
wumpus-plain-risk = It risks { $cell }, by the { $sign ->
    [breeze] breeze
   *[stench] stench
} at { $near }: the chance of dying is { $chance }.
wumpus-plain-deadly = It walks into { $cell }, which is certain death.
wumpus-plain-shoot = It shoots { $facing } from { $cell }: the wumpus must be at { $lair }.
wumpus-plain-guess = It shoots { $facing } from { $cell }, where the chance of a hit is { $chance }.
wumpus-plain-carry = It has the gold, and heads for the ladder at [1,1].
wumpus-plain-too-risky = It goes home: even in the safest new cell, the chance of dying is { $chance }.
wumpus-plain-leave = It gives up on the gold, and goes home to climb out.
wumpus-review-deadly = Entered { $cell }, which was provably deadly.
wumpus-review-doomed = { $before } The last step went into a cell that was provably deadly.
wumpus-free = A new cave each time, and none needs a guess

wumpus-level-1 = First steps
wumpus-level-1-idea = Pick a dark cell beside you to walk there, and find the gold.
wumpus-level-2 = A breeze
wumpus-level-2-idea = At a breeze, step back and try another way.
wumpus-level-3 = A stench
wumpus-level-3-idea = The wumpus never moves. Walk around it.
wumpus-level-4 = Two clues
wumpus-level-4-idea = No breeze on one side and no stench on the other make a cell safe.
wumpus-level-5 = One wumpus
wumpus-level-5-idea = Two stenches can pin it down. Then it is nowhere else.
wumpus-level-6 = One arrow
wumpus-level-6-idea = Find the wumpus, and make your only shot count.
wumpus-level-7 = The lair
wumpus-level-7-idea = The wumpus may sit on the gold.
wumpus-level-8 = A blind shot
wumpus-level-8-idea = Hit or miss, a shot tells you something.
wumpus-level-9 = The long way
wumpus-level-9-idea = The gold is near, but the safe way is not.
wumpus-level-10 = All together
wumpus-level-10-idea = Use every clue, and the arrow too.
wumpus-level-11 = The deep cave
wumpus-level-11-idea = Mark what you have worked out, so as not to forget it.
wumpus-level-12 = The great cave
wumpus-level-12-idea = It is large, but it never needs a guess.
wumpus-level-13 = Best odds
wumpus-level-13-idea = A cell beside two breezes is the likeliest pit.
wumpus-level-14 = Explained away
wumpus-level-14-idea = A breeze that a known pit explains says nothing of its other cells.
wumpus-level-15 = Two gambles
wumpus-level-15-idea = Take the best odds, twice.
