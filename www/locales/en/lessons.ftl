lesson-all = Lessons
lesson-predict = Predict.
lesson-right = Yes.
lesson-wrong = Not quite.
lesson-locked = Make a prediction, and the steps will open.
lesson-step-through = Drag the slider back to go through it step by step.
lesson-open = Change it on the full page
lesson-exercises = Exercises
lesson-practice-set = Practice
lesson-further = Going further
lesson-present = Present this lesson
lesson-next = Now write an agent of your own

lesson-search-name = Search
lesson-search-head = Finding a path
lesson-search = The snake wants a path to the apple, and its own body is in the way. Five algorithms solve this with one loop. They differ mainly in which cell they look at next.
lesson-search-chapter = Chapter 3: Solving Problems by Searching
lesson-search-covers = Breadth-first, depth-first, uniform-cost and greedy best-first search, A*, and weighted A*.

lesson-search-bfs-head = Breadth-first search
lesson-search-bfs = A search keeps a frontier: the cells that it has found but not yet looked beyond. To expand a cell is to take it out of the frontier and add its free neighbours. Breadth-first search always takes the cell that has waited longest. So it finishes all cells one step away before any that is two steps away, and the first path that it finds is a shortest one.
lesson-search-bfs-question = The apple is 10 steps away, and 72 cells are free. How many will it expand?
lesson-search-bfs-1 = About 10
lesson-search-bfs-2 = About 30
lesson-search-bfs-3 = About 60
lesson-search-bfs-answer = It expands 62. It knows nothing of where the apple is, so it spreads as far away from the apple as toward it.

lesson-search-dfs-head = Depth-first search
lesson-search-dfs = Now take the cell that was added last, and add a cell again whenever a newer way reaches it. The frontier is now a stack, and the search runs on in one direction until it meets a dead end.
lesson-search-dfs-question = How long will its path be?
lesson-search-dfs-1 = 10 steps, the shortest
lesson-search-dfs-2 = A step or two longer
lesson-search-dfs-3 = More than 30 steps
lesson-search-dfs-answer = Its path has 36 steps. Depth-first search finds a path if there is one, but promises nothing about its length.

lesson-search-ucs-head = Uniform-cost search
lesson-search-ucs = Now let each turn cost 3, on top of the 1 for each step. The path with the fewest steps need not be the cheapest any more. Uniform-cost search takes the cell with the lowest cost so far, which is called g. Since turns count, a state is now a cell and the direction from which the snake enters it, shown by an arrow. On the right, breadth-first search still goes by the number of steps, and ignores the costs that it shows.
lesson-search-ucs-question = Compared with the breadth-first path, the cheapest path will be…
lesson-search-ucs-1 = The same path
lesson-search-ucs-2 = Longer, with fewer turns
lesson-search-ucs-3 = Shorter
lesson-search-ucs-answer = It takes 12 steps and only 2 turns, which costs 18. No path can be shorter than the breadth-first one, but this one is cheaper.

lesson-search-greedy-head = Greedy best-first search
lesson-search-greedy = So far no search has used where the apple is. A heuristic, h, estimates the cost that is left. Here it is the distance on an empty board. Greedy best-first search takes the cell with the lowest h, and forgets what it took to get there. Turns are free again.
lesson-search-greedy-question = Compared with breadth-first search, on the right, it will…
lesson-search-greedy-1 = Expand fewer cells, for as short a path
lesson-search-greedy-2 = Expand fewer cells, for a longer path
lesson-search-greedy-3 = Expand more cells
lesson-search-greedy-answer = It expands only 16 cells, but its path has 12 steps. The heuristic does not see the body, so it leads the search to the inner side of the bend.

lesson-search-astar-head = A* search
lesson-search-astar = A* takes the cell with the lowest f = g + h: the cost so far, plus the estimate of the rest. Our h can never be too high, since a body in the way only makes a path longer. A heuristic like that is called admissible.
lesson-search-astar-question = Compared with breadth-first search, on the right, A* will…
lesson-search-astar-1 = Expand fewer cells, for as short a path
lesson-search-astar-2 = Expand fewer cells, for a longer path
lesson-search-astar-3 = Expand as many cells
lesson-search-astar-answer = It expands 17 cells, not 62, and its path also has 10 steps. With an admissible heuristic, A* always finds a cheapest path.

lesson-search-weight-head = Trusting the heuristic too much
lesson-search-weight = Weighted A* multiplies h, here by 3. The estimate can now be far too high, so it is no longer admissible.
lesson-search-weight-question = What will it find?
lesson-search-weight-1 = No path
lesson-search-weight-2 = A path of 10 steps
lesson-search-weight-3 = A longer path
lesson-search-weight-answer = Its path has 12 steps. The larger the weight, the more A* behaves like greedy search.

lesson-search-exercise-next = A* has expanded only the head. Which of these cells does it take next?
lesson-search-exercise-worst = Count g from the head, and h to the apple. Which of these cells has the highest f = g + h?
lesson-search-further = A shortest path is not the whole game: it can leave the snake with no way out. On the Snake page, let Search play to its end, and then watch how Pathfinder and Planner avoid that.

lesson-adversarial-name = Games
lesson-adversarial-head = Searching against an opponent
lesson-adversarial = In a game, you choose only every other move. A move is only as good as the opponent’s best reply allows.
lesson-adversarial-chapter = Chapter 5: Adversarial Search and Games
lesson-adversarial-covers = Minimax, alpha-beta pruning, move ordering, evaluation functions and Monte Carlo tree search. In the Global Edition this is chapter 6.

lesson-adversarial-minimax-head = Minimax
lesson-adversarial-minimax = Draw every way that the game can go as a tree. A finished game is worth 1 if the player to move now wins, 0 for a draw and −1 for a loss. That player, MAX, picks the highest value, and the other, MIN, picks the lowest. So values travel up from the leaves to the root.
lesson-adversarial-minimax-question = X is to move on the small board. What is the value of the root?
lesson-adversarial-minimax-1 = 1: X wins
lesson-adversarial-minimax-2 = 0: a draw
lesson-adversarial-minimax-3 = −1: X loses
lesson-adversarial-minimax-answer = It is 0. X must block at a2, and O then blocks at a3. Two leaves are wins for X, but MIN would never choose the moves that lead there.

lesson-adversarial-prune-head = Alpha-beta pruning
lesson-adversarial-prune = The search carries two numbers. α is the value that MAX is already sure of, and β is the value that MIN is sure of. Here O is MAX, and has found that b2 wins, so α is 1. It is now trying c2, and X’s first reply to that holds O to a draw.
lesson-adversarial-prune-question = X has two more replies to c2. How many of them must be searched?
lesson-adversarial-prune-1 = None
lesson-adversarial-prune-2 = One
lesson-adversarial-prune-3 = Both
lesson-adversarial-prune-answer = They could only make c2 worse for O, and O already has a better move. So they are pruned. The value of c2 is then known only as a bound, ≤ 0, and that is enough.

lesson-adversarial-order-head = The order of moves
lesson-adversarial-order = From the empty board, minimax visits 549,946 positions. Alpha-beta, on the right, reaches the same answer from 18,297. Pruning starts only once a good move has been found, so the search on the left tries the most promising moves first.
lesson-adversarial-order-question = How many positions will it visit?
lesson-adversarial-order-1 = The same 18,297
lesson-adversarial-order-2 = About 15,000
lesson-adversarial-order-3 = About 3,000
lesson-adversarial-order-answer = It visits 3,052, and the value is still a draw. The order can change the work, and which of several equal moves is played, but never the value.

lesson-adversarial-depth-head = Stopping early
lesson-adversarial-depth = Othello’s tree is far too large to finish. So the search stops at a depth, here two moves, and an evaluation function guesses who is ahead. Ours gives points for good squares, for having many moves, and for discs that can never be flipped.
lesson-adversarial-depth-question = When it has chosen its move, what will it know of the other moves?
lesson-adversarial-depth-1 = The exact value of each
lesson-adversarial-depth-2 = For some, only an upper bound
lesson-adversarial-depth-3 = Nothing
lesson-adversarial-depth-answer = A move that was refuted shows ≤: the search knows that it is no better, but not how bad it is. And every value here is only a guess about the end of the game.

lesson-adversarial-mcts-head = Monte Carlo tree search
lesson-adversarial-mcts = This search needs no evaluation. Each round selects a path down the tree, expands it by one node, simulates a random game from there, and backs the result up. It selects by UCT: a move’s win rate, plus a bonus that is large for a move that has been tried little. Below, each first move has been tried once.
lesson-adversarial-mcts-question = After 2,000 rounds, how will the games be spread over the nine moves?
lesson-adversarial-mcts-1 = Unevenly, but every move gets some
lesson-adversarial-mcts-2 = About evenly
lesson-adversarial-mcts-3 = All go to one move
lesson-adversarial-mcts-answer = The centre gets the most, 792, since it wins most often. The bonus keeps every other move in play, in case its first games were only bad luck.

lesson-adversarial-exercise-defend = You are O. Find a move whose minimax value is a draw, and not a loss.
lesson-adversarial-exercise-win = O has made a mistake. You are X: win, however it defends.
lesson-adversarial-further = On the Othello page, Expert adds an evaluation that it learned from games against itself, and searches the last moves to the very end. Play it, and then open Review to see what each of your moves cost.

lesson-logic-name = Logic
lesson-logic-head = From percepts to proof
lesson-logic = The explorer senses only the cell that it stands in. A breeze means a pit in a cell beside it, and a stench means the wumpus. What can it be sure of? We find out with a truth table, then with a proof, and last in the way that a computer does. You need no logic to begin.
lesson-logic-chapter = Chapter 7: Logical Agents
lesson-logic-covers = Propositions, truth tables and entailment. Proofs by modus ponens, modus tollens, De Morgan’s law and resolution. Clauses, unit propagation, proof by refutation, and DPLL. The first seven parts also suit the first week of discrete mathematics.

lesson-logic-propositions-head = Propositions and truth tables
lesson-logic-propositions = A proposition is a statement that is either true or false. We write P[2,2] for “there is a pit in column 2, row 2”. Three cells lie next to those that the explorer has seen, so there are three such propositions, and 2 × 2 × 2 = 8 ways for them to be true (T) or false (F). A truth table has a row for each way. The sign ∨ means “or”: p ∨ q is true if p is, if q is, or if both are.
lesson-logic-propositions-question = The breeze in [2,1] says that P[3,1] ∨ P[2,2] is true. How many rows does that cross out?
lesson-logic-propositions-1 = 2
lesson-logic-propositions-2 = 4
lesson-logic-propositions-3 = 6
lesson-logic-propositions-answer = Only the two rows in which both are false. The rows with both pits stay, since “or” in logic allows both.

lesson-logic-follows-head = What follows from the percepts
lesson-logic-follows = The sign ¬ means “not”, and ∧ means “and”: p ∧ q is true only if both are. Feeling nothing is a percept too. [1,2] has no breeze, so ¬P[2,2] ∧ ¬P[1,3] is true. The real cave is always among the rows that are left. So a statement that is true in all of those rows is certain: it follows from the percepts.
lesson-logic-follows-question = Six rows are left. How many will be left after this percept?
lesson-logic-follows-1 = One
lesson-logic-follows-2 = Two
lesson-logic-follows-3 = Four
lesson-logic-follows-answer = Only the row T, F, F. So there is a pit in [3,1], and none in [2,2] or [1,3], although the explorer has seen none of the three.

lesson-logic-open-head = Not proved is not false
lesson-logic-open = Here is another cave, in which both [2,1] and [1,2] have a breeze. The two percepts have crossed out three rows. Each of the other five could be the real cave.
lesson-logic-open-question = Look down the column of P[2,2]. What follows?
lesson-logic-open-1 = P[2,2]: it has a pit
lesson-logic-open-2 = ¬P[2,2]: it has none
lesson-logic-open-3 = Neither
lesson-logic-open-answer = P[2,2] is true in four of the rows and false in one. A single row against a statement is a counterexample, and then it does not follow. The honest answer is “it cannot be known”.

lesson-logic-tollens-head = A proof, line by line
lesson-logic-tollens = A table doubles with each proposition: 15 cells would take 32,768 rows. A proof needs no table. Each of its lines is given, or comes from earlier lines by a rule that has a name. Back in the first cave, B[1,2] says “[1,2] has a breeze”. p ⇒ q means “if p, then q”, and p ⇔ q means that this holds both ways. Line 2 keeps one of the two ways, which is called biconditional elimination.
lesson-logic-tollens-question = Line 2 says that a pit nearby would make a breeze. Line 3 says that there is no breeze. What follows?
lesson-logic-tollens-1 = There is a pit nearby
lesson-logic-tollens-2 = There is no pit nearby
lesson-logic-tollens-3 = Nothing
lesson-logic-tollens-answer = If there were one, there would be a breeze, and there is none. This rule is modus tollens: p ⇒ q and ¬q give ¬p.

lesson-logic-morgan-head = De Morgan’s law
lesson-logic-morgan = Line 4 denies a whole “or” at once, and we want a line about [2,2] alone. So the ¬ must move inside the brackets, without changing what the line says.
lesson-logic-morgan-question = Which of these says the same as ¬(p ∨ q)?
lesson-logic-morgan-1 = ¬p ∨ ¬q
lesson-logic-morgan-2 = ¬p ∨ q
lesson-logic-morgan-3 = ¬p ∧ ¬q
lesson-logic-morgan-answer = “Not either” means “not this, and not that”, so each ∨ turns into ∧. That is De Morgan’s law. And-elimination then takes one part of line 5 by itself, and ¬P[2,2] is proved.

lesson-logic-ponens-head = Modus ponens
lesson-logic-ponens = A second proof starts from the breeze in [2,1]. This time line 2 keeps the other way of the rule: if there is a breeze, then a cell beside it has a pit. Line 3 says that there is a breeze.
lesson-logic-ponens-question = What do lines 2 and 3 give?
lesson-logic-ponens-1 = A pit in each of the three cells
lesson-logic-ponens-2 = A pit in at least one
lesson-logic-ponens-3 = A pit in exactly one
lesson-logic-ponens-answer = The rule is modus ponens: p ⇒ q and p give q. Here q is an “or”, which says neither which cell has a pit nor how many do.

lesson-logic-resolution-head = Resolution
lesson-logic-resolution = An “or” gets shorter when one of its parts is known to be false: p ∨ q and ¬p give q. This is the simplest case of resolution, and is also called disjunctive syllogism. The explorer has stood in [1,1], so line 6 has dropped that cell. Line 7 is what the first proof showed.
lesson-logic-resolution-question = What do lines 6 and 7 give?
lesson-logic-resolution-1 = P[3,1]
lesson-logic-resolution-2 = ¬P[3,1]
lesson-logic-resolution-3 = P[2,2]
lesson-logic-resolution-answer = The pit is in [3,1], just as the truth table said. Each rule gives only true lines from true lines, so a proof can never disagree with the table.

lesson-logic-unit-head = Clauses and unit propagation
lesson-logic-unit = A computer does best with statements of one shape. A literal is a proposition or its negation, and a clause is an “or” of literals. The rules of the cave can all be written as clauses. When all but one literal of a clause are false, the last must be true. That is resolution again, and a program that does it wherever it can is doing unit propagation. In this new cave, the breeze in [1,2] gives P[1,1] ∨ P[2,2] ∨ P[1,3].
lesson-logic-unit-question = [1,2] has a breeze, and [2,1] has none. Where is the pit?
lesson-logic-unit-1 = It cannot be known
lesson-logic-unit-2 = In [2,2]
lesson-logic-unit-3 = In [1,3]
lesson-logic-unit-answer = No breeze in [2,1] rules out [2,2], and the explorer has stood in [1,1]. Only P[1,3] is left to make the clause true.

lesson-logic-refute-head = Proof by refutation
lesson-logic-refute = To prove a claim, suppose its opposite and look for a contradiction: a clause whose literals are all false. In the first cave there is a stench in [1,2], so the wumpus is beside it. The agent wants to prove that it is not in [2,2], and has just supposed that it is.
lesson-logic-refute-question = Which percept contradicts that?
lesson-logic-refute-1 = No stench in [2,1]
lesson-logic-refute-2 = The breeze in [2,1]
lesson-logic-refute-3 = None of them
lesson-logic-refute-answer = A wumpus in [2,2] would make [2,1] stink. So [2,2] has no wumpus and no pit, and is safe, although both cells beside it gave a warning.

lesson-logic-split-head = When nothing follows
lesson-logic-split = In this cave both [2,1] and [1,2] have a breeze. It is tempting to say that the pit is in [2,2], between them. To prove it, the agent supposes that there is no pit there. Where propagation runs out, the DPLL algorithm splits: it guesses a symbol, and tries the other value if the guess fails. Step back and forward afterwards to find such a split.
lesson-logic-split-question = Will that lead to a contradiction?
lesson-logic-split-1 = Yes, so [2,2] is a pit
lesson-logic-split-2 = No, so it is not proved
lesson-logic-split-3 = No, so [2,2] is safe
lesson-logic-split-answer = Pits in [3,1] and [1,3] explain both breezes as well. That is the counterexample from the truth table, found without the table. A row that fits all the clauses is called a model. It does not prove [2,2] safe, since there are models with a pit there too.

lesson-logic-act-head = Acting on proof alone
lesson-logic-act = The logic agent asks these questions about every cell that it could enter next, and enters only one that it has proved safe. So under the textbook’s rules it never dies.
lesson-logic-act-question = What does it do here?
lesson-logic-act-1 = It enters [2,2]
lesson-logic-act-2 = It enters [1,3]
lesson-logic-act-3 = It goes home
lesson-logic-act-answer = No cell can be proved safe, so it leaves without the gold. To logic, all three cells are simply unknown. The lesson on probability tells them apart.

lesson-logic-exercise-wumpus = [2,1] has a stench, and [1,2] has none. Where must the wumpus be?
lesson-logic-exercise-gold = Fetch the gold and climb out. In this cave you never need to guess.
lesson-logic-further = On the Wumpus World page, open Inside → Logic and click any cell. It gives a short proof, or two caves that fit the percepts and disagree.

lesson-probability-name = Probability
lesson-probability-head = When nothing can be proved
lesson-probability = There are breezes in [2,1] and [1,2], and logic calls three cells unknown. They are not equally dangerous.
lesson-probability-chapter = Chapter 12: Quantifying Uncertainty
lesson-probability-covers = Possible worlds, priors, inference by enumeration, and acting under risk. It follows section 12.7, on the wumpus world.

lesson-probability-worlds-head = Possible worlds
lesson-probability-worlds = Each of [3,1], [2,2] and [1,3] has a pit or has none, which makes 8 possible worlds. The evidence rules out every world that leaves a breeze unexplained. Cells farther away touch no breeze, so they can be left out.
lesson-probability-worlds-question = How many of the 8 worlds explain both breezes?
lesson-probability-worlds-1 = 3
lesson-probability-worlds-2 = 5
lesson-probability-worlds-3 = 7
lesson-probability-worlds-answer = Four have a pit in [2,2], which explains both breezes at once. The fifth has pits in [3,1] and [1,3].

lesson-probability-sum-head = Weighing the worlds
lesson-probability-sum = Before any percept, each cell has a pit with probability 0.2. That is the prior. A world’s weight is 0.2 for each pit, times 0.8 for each cell without one. A cell’s chance of a pit is the weight of the worlds that have one there, divided by the weight of all the worlds that fit.
lesson-probability-sum-question = What is the chance of a pit in [2,2]?
lesson-probability-sum-1 = About 33%
lesson-probability-sum-2 = About 60%
lesson-probability-sum-3 = More than 80%
lesson-probability-sum-answer = It is 86%, against 31% for each of the other two. Pits are rare, so the world with a single pit outweighs the other four together.

lesson-probability-prior-head = The prior matters
lesson-probability-prior = Keep the same two breezes, but make pits much rarer: a prior of 0.05 in place of 0.2.
lesson-probability-prior-question = What happens to the chance of a pit in [2,2]?
lesson-probability-prior-1 = It rises
lesson-probability-prior-2 = It stays the same
lesson-probability-prior-3 = It falls
lesson-probability-prior-answer = It rises to 95%. Something must explain the breezes, and the rarer pits are, the harder it is to believe in two of them.

lesson-probability-risk-head = From belief to action
lesson-probability-risk = Probabilities say what to believe, but not yet what to do. Dying costs 1000 points, and the gold earns 1000, but it may lie far behind the next cell. This agent has a simple rule: it takes the smallest risk, if that is under 25%.
lesson-probability-risk-question = What does it do here?
lesson-probability-risk-1 = It enters [1,3]
lesson-probability-risk-2 = It goes home
lesson-probability-risk-3 = It enters [2,2]
lesson-probability-risk-answer = Even 31% is over its limit, so it leaves. In this cave [1,3] and [3,1] both hold pits, and the likeliest pit, [2,2], is empty. A good decision is judged by the odds, and not by one cave.

lesson-probability-exercise-safest = [2,1] and [1,2] have a breeze, and [2,1] has a stench too. Which of these is least likely to kill you?
lesson-probability-exercise-far = Which of these cells is least likely to hold a pit?
lesson-probability-further = On the Wumpus World page, Optimal has no fixed limit. It weighs each risk against all that may lie behind it, and takes the highest expected score. Play a game yourself, and then open Review to see where it would have differed.

lesson-teach-name = For instructors
lesson-teach-head = Teach with Agent Arcade
lesson-teach = The chapters are those of Russell and Norvig’s Artificial Intelligence: A Modern Approach, 4th edition. Open any item to try it and to get its code, and paste that into your course page.
lesson-teach-manual = Read the manual: publishing, embedding and grading
lesson-teach-private = Students cannot reach this address. Publish the site first, and copy the code from there.
lesson-teach-lesson = Whole lesson
lesson-teach-demonstration = Demonstration
lesson-teach-exercise = Exercise
lesson-teach-set = Practice set
lesson-teach-preview = Preview
lesson-teach-failed = The download has failed. Check the connection, and try again.
lesson-teach-assignment = Assignment
lesson-teach-code = The code for your page
lesson-teach-open = Open it
lesson-train-on = Now you can change anything, and train it again.
lesson-learning-name = Learning
lesson-learning-head = Learning from rewards
lesson-learning = Nobody tells this agent which move is right. It only gets rewards, and the one that matters may come many steps later.
lesson-learning-chapter = Chapters 17 and 22: Making Complex Decisions, and Reinforcement Learning
lesson-learning-covers = Markov decision processes, the Bellman equation, value and policy iteration, Q-learning, and features. The 4×3 world has the rewards of the 3rd edition, which are for being in a cell.
lesson-learning-sweep-head = Values spread from the rewards
lesson-learning-sweep = The gold is worth +1 and the wumpus −1, and every other cell costs 0.04. A step goes where it is aimed 8 times in 10, and else slips sideways. Value iteration sweeps over all cells, and gives each its reward plus the value that its best step expects. Here it has made one sweep.
lesson-learning-sweep-question = After the second sweep, how many cells besides the gold have a value above 0?
lesson-learning-sweep-1 = One
lesson-learning-sweep-2 = Three
lesson-learning-sweep-3 = All of them
lesson-learning-sweep-answer = Only [3,3], beside the gold: −0.04 + 0.8 × 1 + 0.2 × −0.04 = 0.752. Each sweep carries the news one step farther.
lesson-learning-policy-head = From values to a policy
lesson-learning-policy = After enough sweeps the values stop changing. Each arrow then points where the expected value is highest, and together they are the best policy.
lesson-learning-policy-question = From [3,1] the gold is three steps away, past the wumpus. Where does that cell’s arrow point in the end?
lesson-learning-policy-1 = Up, the short way
lesson-learning-policy-2 = Right
lesson-learning-policy-3 = Left, the long way round
lesson-learning-policy-answer = It takes seven steps in place of three. Beside the wumpus, one slip in ten is fatal, and a few more steps at 0.04 are cheaper.
lesson-learning-hurry-head = The rewards make the behaviour
lesson-learning-hurry = Keep the world, but make every step cost 2 in place of 0.04.
lesson-learning-hurry-question = What does the best policy do in [3,2], beside the wumpus?
lesson-learning-hurry-1 = It goes up, toward the gold
lesson-learning-hurry-2 = It walks into the wumpus
lesson-learning-hurry-3 = It stays against the wall
lesson-learning-hurry-answer = Steps now cost so much that the way to the gold is dearer than dying at once, so it takes the nearest exit. An agent does what its rewards say, and not what you meant.
lesson-learning-trial-head = Without knowing the rules
lesson-learning-trial = Value iteration was told every chance and every reward. Q-learning is told none. It tries an action, sees what happens, and moves that action’s value a little toward the reward plus the best value of the next cell. Half of its moves here are random. It has played 10 games.
lesson-learning-trial-question = After 20,000 games, how do its values compare with the true ones?
lesson-learning-trial-1 = Nearly the same
lesson-learning-trial-2 = Lower, for its random moves
lesson-learning-trial-3 = Unrelated
lesson-learning-trial-answer = It learns from the best next move, whichever it really makes, so it finds the values of the best policy. Change the method to SARSA, which learns from the move that it makes, and they come out lower.
lesson-learning-blind-head = Too many states
lesson-learning-blind = A snake’s board has far too many states for a table. So this snake sees only two features: which of its three moves would kill it, and the direction of the apple. Boards that look alike share one row of the table.
lesson-learning-blind-question = There is room for 97 apples. How many does it eat after 2,000 games?
lesson-learning-blind-1 = About 3
lesson-learning-blind-2 = About 20
lesson-learning-blind-3 = About 75
lesson-learning-blind-answer = It soon stops hitting things, and then improves no more. It coils around itself and is trapped, and nothing that it can see warns it.
lesson-learning-tail-head = Features matter
lesson-learning-tail = Give it one more feature: for each move, whether its head could still reach its tail afterwards. Nobody tells it why that might be good.
lesson-learning-tail-question = How many apples does it eat now?
lesson-learning-tail-1 = About 20 again
lesson-learning-tail-2 = About 35
lesson-learning-tail-3 = More than 60
lesson-learning-tail-answer = The algorithm and the rewards are the same. It finds out by itself that a snake that can follow its tail is never trapped.
lesson-learning-further = On the Train page for Othello, the same idea learns to judge a position, from games against itself. Then you can play against it.
