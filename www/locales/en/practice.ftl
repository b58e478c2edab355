# Practice sets. All but the titles load with a set, or with the lab.

## Later

set-logic-title = Practice: safe or not?
set-probability-title = Practice: what are the odds?
set-search-title = Practice: which cell is next?
set-adversarial-title = Practice: game trees
set-learning-title = Practice: values and updates
set-own-title = Practice

set-welcome = { $count ->
    [one] One question
   *[other] { $count } questions
}
set-welcome-text = Your student ID deals your own questions, and goes into the file that you hand in. If nothing is to be handed in, any name will do.
set-id = Student ID
set-name = Name (optional)
set-start = Start
set-leave = Not { $student }?
set-progress = Question { $number } of { $total }
set-finished = Finished
set-check = Check
set-next = Next question
set-to-total = See the total
set-back = Back to the total
set-give-up = Give up
set-give-up-sure = Yes, give up
set-gave-up = Not solved at the first try
set-right-head = Right!
set-wrong-head = Not quite
set-selected = Selected: { $answer }
set-choose-on-figure = Choose in the picture.
set-your-number = Your answer
set-your-chance = Your answer, to the nearest percent
set-own-done = In each round, the first attempt counts.
set-score = { $score } of { $total }
set-round = Round { $round }.
set-round-best = Round { $round }. Your best round has { $best }, and that one counts.
set-see-why = See why
set-hand-in = Hand it in
set-hand-in-text = The file holds your ID, your name if you give it, and your answers. Your best round counts.
set-save = Save the file to hand in
set-saved = Saved as { $file }. Upload it where your course asks for it.
set-new-round = New round
set-unsaved = This browser keeps nothing here, so a reload would lose your answers.
set-answer = The answer: { $answer }.
set-answer-any = Any of these is right: { $answer }.
set-given = Your answer: { $answer }.
set-nowhere = none
set-heading = { $heading }

set-error-choose = Choose an answer first.
set-error-number = Type a number, such as 12, −0.5 or 4/13.
set-error-student = Type an ID of up to { $most } characters.
set-error-name = There is no practice set “{ $name }”. The sets are { $names }.
set-error-count = A set can have up to { $most } exercises of your own, and the set “own” needs at least one.
set-error-exercise = Exercise { $number } of the set needs an answer, and a position or a seed.
set-error-format = This is no file of answers to a practice set.
set-error-newer = These answers were saved by a newer version of Agent Arcade.
set-error-damaged = The file of answers is damaged. It must be saved again.
set-error-other = These are answers to another set, “{ $name }”.
set-error-other-exercises = These are answers to a set with other exercises, or with these in another order.
set-error-other-student = These are another student’s answers.
set-error-call = A practice set cannot be played by a program.

set-kind-own = An exercise
set-kind-lairs = Where may the wumpus be?
set-kind-status = Safe, deadly or unknown?
set-kind-pits = Which cells must hold a pit?
set-kind-wumpus = Where must the wumpus be?
set-kind-safe = Which cells are provably safe?
set-kind-worlds = How many worlds fit?
set-kind-one-breeze = The chance of a pit, from one breeze
set-kind-breezes = The chance of a pit, from several breezes
set-kind-death = The chance of a pit or the wumpus
set-kind-safest = Which step is the least risky?
set-kind-path = The cost of the path
set-kind-bfs = What does BFS expand next?
set-kind-f = A cell’s f
set-kind-greedy = What does greedy search expand next?
set-kind-astar = What does A* expand next?
set-kind-value = A tree’s minimax value
set-kind-move = MAX’s best move
set-kind-alpha = The value of α
set-kind-pruned = Pruning, two moves deep
set-kind-pruned-deep = Pruning, three moves deep
set-kind-expected = The expected value of a move
set-kind-action = The best action
set-kind-backup = One Bellman backup
set-kind-edge = A backup at the edge
set-kind-q = One update of Q-learning

set-cave = A cave of 4 by 4 cells. These have been visited: { $visited }.
set-percepts = Breeze: { $breezy }. Stench: { $smelly }.
set-rules-logic = A cell has a breeze exactly when a pit is next door, and a stench exactly when the one wumpus is. The two may share a cell.
set-ask-lairs = Select every cell where the wumpus may be.
set-ask-status = What follows about { $cell }?
set-ask-pits = Select every cell that must hold a pit.
set-ask-wumpus = Where must the wumpus be?
set-ask-safe = Select every dark cell that is provably safe.
set-is-safe = It is safe
set-is-deadly = It is deadly
set-unknown = It cannot be known
set-none-proved = None can be proved
set-step-stench = Since { $cell } has a stench, the wumpus is in a dark cell beside it: { $cells }.
set-step-left = That leaves { $cells }.
set-step-either = The board shows a cave that fits every percept, with { $hazard ->
    [pit] a pit
   *[wumpus] the wumpus
} in { $cell }. Another that fits has nothing there.
set-step-open = The breeze at { $cell } may come from any of { $cells }, so it proves none of them.
set-step-may-be-pit = Nothing rules out a pit in { $cells }.
set-step-may-be-wumpus = Nothing rules out the wumpus in { $cells }.

set-rules-worlds = A cell has a breeze exactly when at least one pit is next door.
set-rules-probability = Before any percept, each dark cell held a pit with probability { $prior }, independently, and the one wumpus was equally likely in each. A pit is always felt next door as a breeze, and the wumpus as a stench.
set-ask-worlds = In how many ways can pits lie in { $cells }, so that the breezes fit?
set-ask-pit = What is the chance of a pit in { $cell }?
set-ask-death = What is the chance that { $cell } holds a pit, the wumpus or both?
set-ask-safest = Which of the cells beside the visited ones is the least likely to kill?
set-step-world = Only in { $cells }.
set-step-suspects = The breezes point to { $cells }. These worlds fit:
set-step-weight = Pits only in { $cells }: { $terms } = { $weight }
set-step-share = Those with a pit in { $cell }, over all: { $part } ÷ { $whole } ≈ { $chance }
set-step-lairs = The wumpus fits in { $cells }, each with the chance 1/{ $count }.
set-step-death = The two are independent: 1 − (1 − { $pit }) × (1 − 1/{ $count }) ≈ { $chance }

set-lawn = A board of 7 by 7 cells, counted from 0. Head: { $head }. Apple: { $food }. Blocked: { $blocked }. Expanded, with g: { $expanded }. Frontier: { $frontier }.
set-rules-search = The search goes from the head to the apple. Each step up, down, left or right costs 1. Stones and the snake’s body block the way, and stay where they are.
set-rules-frontier = Purple cells have been expanded, and white ones are the frontier.
set-rules-bfs = The numbers are steps from the head. Ties may go either way.
set-rules-h = The numbers are g, and h is the Manhattan distance to the apple. Ties may go either way.
set-rules-f = A* has found the cheapest way to it, and h is the Manhattan distance to the apple.
set-ask-path = What does the cheapest path to the apple cost?
set-ask-f = What is f of the cell with the question mark, { $cell }?
set-ask-bfs = Which cell may breadth-first search expand next?
set-ask-greedy = Which cell may greedy best-first search expand next?
set-ask-astar = Which cell may A* expand next?
set-step-path = The board shows one cheapest path, of { $cost } steps. With nothing in the way it would take { $straight }.
set-step-g = The cheapest way from the head, which the board shows, gives g = { $g }.
set-step-h = The Manhattan distance ignores what is in the way: h = { $across } + { $down } = { $h }.
set-step-f = f = g + h = { $g } + { $h } = { $f }
set-step-bfs = Breadth-first search takes a shallowest cell. The frontier now shows its depths, and the lowest is { $least }.
set-step-greedy = Greedy search takes the lowest h, and ignores g. The frontier now shows h, and the lowest is { $least }.
set-step-astar = A* takes the lowest f = g + h. The frontier now shows f, and the lowest is { $least }.

set-tree = A game tree, whose leaves go by their values. { $nodes }
set-tree-node = { $node } is { $player ->
    [max] MAX
   *[min] MIN
} over ({ $children })
set-rules-tree = MAX moves at ▲, and MIN at ▼. The leaves show what MAX gets.
set-rules-order = Alpha-beta tries the moves from left to right.
set-ask-value = What is the minimax value of A?
set-ask-move = To which node should MAX move from A?
set-ask-alpha = Alpha-beta has finished B and C, and turns to D. What is α at A?
set-ask-pruned = Select every leaf that alpha-beta never reads.
set-none-pruned = It reads them all
set-step-node = { $node } = { $sum } = { $value }
set-step-alpha = α is the most that MAX is sure of so far: max({ $first }, { $second }) = { $alpha }.
set-step-prune = { $player ->
    [max] At { $node }, MAX can get { $found }. MIN can already hold it to β = { $bound } elsewhere,
   *[min] At { $node }, MIN can hold MAX to { $found }. MAX is already sure of α = { $bound } elsewhere,
} so the search skips { $rest }.
set-step-no-pruning = No node passes α or β while it still has moves left, so nothing is skipped.

set-values = A cave of 4 by 4 cells, with these values: { $values }.
set-value-at = { $cell } { $value }
set-rules-slip = Each cell shows its value U. A move goes its way with probability 0.8, and to each side with 0.1. At an edge, the explorer stays.
set-rules-backup = U(s) = R + γ × the best expected U of the next cell, with R = { $reward } and γ = { $gamma }.
set-rules-q = It is { $old } now. The step led to { $next } with reward { $reward }. α = { $alpha } and γ = { $gamma }.
set-rules-q-next = The Q values of { $next } are { $values }.
set-ask-expected = From { $cell } the explorer tries { $way }. What is the expected value of the next cell?
set-ask-action = Which action is best in { $cell }?
set-ask-backup = What is the value of { $cell } after one Bellman backup, to two decimals?
set-ask-q = What is Q({ $cell }, { $way }) after this step of Q-learning, to two decimals?
set-right = → Right
set-up = ↑ Up
set-left = ← Left
set-down = ↓ Down
set-step-taken = A step from { $cell } to { $next }.
set-step-action = { $way } { $terms } = { $sum }
set-step-backup = U = { $reward } + { $gamma } × { $best } = { $value }
set-step-target = The target takes the highest next Q: { $reward } + { $gamma } × { $best } = { $target }
set-step-q = Q = { $old } + { $alpha } × ({ $target } − { $less }) = { $value }

set-demand = The question is dealt again from the student’s ID, and the best round counts.
set-of-round = Round { $round }.
set-unanswered = It was not answered.
set-difficulty = Question { $number }: { $right } of { $all } had it right in their first round ({ $title }).
set-no-file = There is no file of answers to the practice set.
set-not-code = This is no code, but answers to a practice set. Grade it with the set “practice={ $name }” as the assignment.
set-not-assignment = This is a student’s file of answers. The assignment is the set itself: practice=NAME, or its link.
set-others-id = Its answers have the ID or name { $id }, which is that of { $person }.
set-earlier-better = An earlier file has a better round, which counts.
set-shared-id = Its answers have the ID { $id }, as those of { $person } do. With a class list, you can settle whose they are.
set-unlisted-ids = The class list lacks { $count ->
    [one] this ID, so it was
   *[other] these { $count } IDs, so they were
} checked only for being used twice: { $ids }.
set-grade-ready = Or a practice set:
set-grade-link = Or paste a set’s link or code, and press Enter
set-not-link = This is no link to a practice set.
set-grade-intro = Drop the files that students saved at the end of the set. Each is marked anew from its answers.
