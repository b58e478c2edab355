# The Train page. The command line reads the English file too.

train-title = Train
train-tagline = Watch an agent learn from nothing in seconds, and then let it play.
train-games = Games
train-snake-head = Teach a snake by trial and error
train-snake-lead = It gets +1 for an apple, −10 for a crash and −0.01 for any other step, and is told nothing else.
train-wumpus-head = What is each cell worth?
train-wumpus-lead = The cave is revealed, but a step may slip sideways. The gold, a pit or the wumpus ends the game.
train-othello-head = Othello, learned by playing itself
train-othello-lead = It knows the rules and nothing more. After each move it corrects its guess of who will win, by TD(0).
train-start = Train
train-pause = Pause
train-one-games = One game
train-one-sweeps = One sweep
train-one-rounds = One round
train-pace = Pace
train-fast = Fast
train-slow = Slow
train-play = Let it play
train-play-against = Play against it
train-show-values = Show the values
train-count-games = { $count ->
    [one] 1 game played.
   *[other] { $count } games played.
}
train-count-sweeps = { $count ->
    [one] 1 sweep made.
   *[other] { $count } sweeps made.
}
train-count-rounds = { $count ->
    [one] 1 round made.
   *[other] { $count } rounds made.
}
train-converged = The values no longer change.
train-start-over = Start over
train-undo = Bring back the last learner
train-save = Save it as a file
train-open = Open a file
train-embed = Embed this page, with these settings
train-snake-curve = Apples in a game
train-othello-curve = Percentage won
train-wumpus-curve = Mean distance from the true values
train-by-games = by games played
train-by-sweeps = by sweeps
train-by-rounds = by rounds
train-yours = Your learner
train-against = Against { $rival }
train-wall = A wall
train-worths = What each square is worth
train-update = One update, worked out
train-no-update = The next training will show an update here.
train-how = How it learns
train-sees = What it can see
train-world = Its world
train-run = This run
train-restarts = Changing these starts the learning again.
train-another-cave = Another cave
train-faded = It has faded to { $now }.
train-setting-method = Method
train-setting-method-value-iteration = Value iteration
train-setting-method-policy-iteration = Policy iteration
train-setting-method-q-learning = Q-learning
train-setting-method-sarsa = SARSA
train-setting-epsilon = Exploration ε
train-setting-epsilon-help = The chance of a random move.
train-setting-alpha = Learning rate α
train-setting-alpha-help = How far one step shifts a value.
train-setting-gamma = Discount γ
train-setting-gamma-help = How much a later reward counts.
train-setting-fade = Let ε and α fade as it learns
train-setting-danger = Which moves would kill it
train-setting-food = The direction of the apple
train-setting-tail = Which moves keep its tail in reach
train-setting-world = Map
train-setting-world-cave = A cave
train-setting-world-4x3 = The 4×3 world
train-setting-gold = Reward for the gold
train-setting-death = Reward for dying
train-setting-step = Reward for a step
train-setting-slip = Slip to each side
train-target = Target = reward + γ × { $what } = { $reward } + { $gamma } × { $later } = { $target }
train-target-at-end = Target = the last reward = { $target }
train-step-toward = New value = old + α × (target − old) = { $old } + { $alpha } × ({ $target } − { $old }) = { $new }
train-shared-step = Its value was { $old }. The weights of its patterns share α × (target − value) = { $alpha } × ({ $target } − { $old }), which brings it to { $new }.
train-later-best = best next value
train-later-taken = value of the next move taken
train-later-position = value after the best move
train-snake-ate = In its last game it chose “{ $turn }”, and ate an apple.
train-snake-crashed = In its last game it chose “{ $turn }”, and crashed.
train-snake-stalled = In its last game it chose “{ $turn }”, and ran out of time.
train-snake-states = The curve includes its random moves. Its table has values for { $count ->
    [one] 1 situation
   *[other] { $count } situations
} so far.
train-snake-danger-implied = It does not need the first of these: a move that kills also loses the tail, so the third still warns it. With fewer situations to tell apart, it learns a little sooner. If it also ends higher, that is the luck of this seed, so try another.
train-othello-step = A position with { $empty } empty squares, from its last game. A value of 1 is a win for Black, and −1 one for White.
train-othello-weights = It has { $count } weights: one for each way of filling a pattern of six squares in each quarter of the game, and a few for the number of discs. Here is what they add on average, in hundredths, when a square is yours and not your opponent’s.
train-wumpus-pick = Each cell has its value and its best direction. Pick one to see its update.
train-wumpus-exact-below = Each cell has its best Q-value, with the true value below it. Pick one to see its last update.
train-wumpus-weigh = The Bellman equation for { $cell }. Each direction is worth the values of the cells where it may end, times their chances:
train-wumpus-action = { $way } { $terms } = { $sum }
train-wumpus-backup = Next value = reward + γ × best = { $reward } + { $gamma } × { $best } = { $value }
train-wumpus-exit = The game ends in { $cell }, so its value is its reward, { $reward }.
train-wumpus-tried = In { $cell } it last tried { $way }.
train-wumpus-ended = A game last ended in { $cell }.
train-endless-reward = With a reward above 0 for each step, wandering for ever would be worth too much. Set the discount to 0.99 or less first.
train-board-too-large = A snake trains on a board of at most { $cells } cells. It can then play on any.
train-no-learner = There is no learner for { $game }.
train-no-features = Only a snake has features to choose.
train-bad-episodes = episodes must be a whole number of up to 8 digits, and not “{ $value }”.
train-bad-file = { $file } cannot be used. { $cause }
train-file-damaged = It is cut off or damaged ({ $detail }).
train-not-a-learner = It is no learner’s file. The Train page and “arcade learn” write those.
train-file-newer = It needs a newer Agent Arcade.
train-other-game = This learner is for { $game }, and not for { $expected }.
train-file-unfit = Its values do not fit its settings.
train-others = Your other learners
train-episodes = { $count ->
    [one] 1 game
   *[other] { $count } games
}
train-same-settings = the same settings
train-delete = Delete
train-delete-sure = Delete it for good
train-unsaved = This browser cannot keep the learner over a reload. Save it as a file.
train-crashed = Training has stopped through an error ({ $detail }). Reload the page to go on.
train-setting-greedy = Games with a greedy side
train-setting-greedy-help = In this share of its games, one side explores by flipping all that it can. Without them it never learns that it can lose every disc.
train-private = Students cannot reach this address. Publish the site first, and copy the code from there.
train-real-game = This is the real game, in which nobody slips.
train-real-game-wall = This is the real game, in which nobody slips. The wall belongs to the learner’s world, and does not stop you.
train-faded-untick = It has faded to { $now }. Untick the fading to use it as it is set.
