# The page's own words.

loader-loading = Loading the game…
loader-not-ready = The game has not loaded yet. Wait for “ready” first.
loader-retry = Try again
loader-failed = The game could not be loaded. If it is on another site than this page, that site must allow it with CORS (Access-Control-Allow-Origin). From disk or in a sandboxed frame, use the files in offline/.

site-name = Agent Arcade
site-headline = Play the classics.
site-play = Play
site-theme = Change the theme: light, dark or projector
site-other-language = 中文
site-noscript = Agent Arcade needs JavaScript.

list-comma = ,{" "}
sentence-gap = {" "}

error-wasm-refused = The browser would not start the game’s WebAssembly, which needs SIMD and, under a content security policy, 'wasm-unsafe-eval' ({ $detail }).
error-download = { $url } could not be loaded ({ $detail }). If the file is on another site, that site must allow it with CORS.
error-download-stalled = A download has stalled. Check the connection, and try again.
error-download-page = The network sent a web page in place of the game’s file. You may have to sign in to it first.
error-download-script = A part of the page could not be loaded. Check the connection and try again, or reload the page: your game is kept.
error-no-tools = The readers and the editor have not loaded.
error-unexpected = Something went wrong ({ $detail }). Your game is kept.
allowed-speed = steps a second, from { $min } to { $max }, or max
dismiss = Dismiss

board-label = { $game } board
pad-label = Actions
status-score = Score
status-seed = Seed
log-title = Log

prompt-click = Click here to play
prompt-start = Press an arrow key to start
prompt-swipe = Swipe to start
prompt-paused = Paused. Press an arrow key to go on

autoplay = AI autoplay
agent = Agent
agent-human = Second person
hint = Hint
step = Step
reveal = Reveal
new-game = New game
play-again = Play again

timeline = Timeline
timeline-start = Go to the start
timeline-back = Go back one
timeline-forward = Go forward one
timeline-end = Go to the end
speed = Speed
speed-value = { $speed }/s
speed-max = max

why-title-move = Why { $agent } picks this move
why-title-hint = Hint from { $agent }
why-title-thinking = Thinking…
why-details = Details

learn-title = Learn
learn-tagline = Five short lessons, on search, games, logic, probability and learning. Predict first, then watch the algorithm.
lab-title = Lab
lab-tagline = Write your own agent in Python or JavaScript, or grade a class.

board-grid = Cells of the board
board-step = Step { $step }.
status-best = Best { $score }

files-more-warnings = There are { $count } more warnings like these.

share = Share
share-too-long = This game is too long for a link. Save the replay, which opens under More → Files or with “arcade replay”.

embed = Embed
agent-mine = My agent
loader-unsupported = This browser is too old to run the games, which need WebAssembly with SIMD. Please use Chrome or Edge 100, Firefox 115, Safari 16.4, or a later version.

tab-why = Why
tab-inside = Inside
tab-review = Review
tab-more = More
section-settings = Settings
section-games = My games
section-edit = Edit
section-files = Files
menu = Menu
back-to-game = Back to the game

undo = Undo
redo = Redo
cancel = Cancel
start = Start
pause = Pause
resume = Go on
stop = Stop
working = Working…
loading-agents = Loading the AI…
loading-weights = Loading the AI, part 2…
sound-mute = Mute the sound
sound-unmute = Turn the sound on
status-step = Step { $step }
autoplay-off = Off. You play.
autoplay-off-side = Off. You play { $side }.
autoplay-on = On. Switch off to take over.
agent-options = The agent’s options

player-you = You
player-opponent = Opponent
player-your-move = Your move
player-to-move = To move
player-swap = Swap sides
player-resume = Let { $side } move
lines = Lines of this game
line-number = Line { $number } of { $count }
line-result = { $outcome ->
    [win] Won at step { $steps }
    [draw] Drawn at step { $steps }
    [loss] Lost at step { $steps }
   *[unfinished] In play at step { $steps }
}, score { $score }
line-against = { $since ->
    [0] against { $agent }
   *[other] against { $agent } from step { $since }
}
moves-title = Moves
moves-also-tried = Also tried
moves-promote = Make this the game

pencil = Mark
pencil-title = Pencil marks on cells (or right-click one)
prompt-pencil = Pick a cell: pit? → wumpus? → safe
prompt-paused-swipe = Paused. Swipe to go on
help-title = How to play
key-space = Space
key-enter = Enter
keys-walking = Walk that way, turning first if need be
keys-cursor = Move the cursor
keys-point = Play on that square
keys-timeline = One step back or forward
keys-again = Start again, after the end

why-title-decisive = The step that decided it
decisive-looking = Looking for the step that decided it…
decisive-show = Show me

notice-new-game = A new game has started.
notice-guest-absent = Your own agent plays only on the page where you made it. If you play on here, a built-in one replies.
notice-reopened = Your earlier game is open.
notice-loaded = { $games ->
    [one] { $steps ->
        [0] The position is loaded.
        [one] A game of 1 step is loaded.
       *[other] A game of { $steps } steps is loaded.
    }
   *[other] { $games } games are loaded, and the first is open.
}
notice-brought-back = The game before is back.
notice-not-kept = This browser’s storage is full or blocked, so the game will not be kept. You can play on.
notice-answer-not-kept = This browser’s storage is full or blocked, so your answer will not be kept.
notice-too-long-to-keep = This game has grown too long to outlast a reload. Share can save it as a file.
error-game-gone = That game is no longer stored.
error-overtaken = A later call has overtaken this one.

exercise-task-explore = Play on from this position.
exercise-task-moves = Make the right move.
exercise-task-cell = Pick a cell.
exercise-task-win = Win from this position.
exercise-task-score = Reach a score of at least { $score }.
exercise-task-broken = This exercise cannot be opened. Please tell your instructor.
exercise-right = Right!
exercise-wrong = Not this time
exercise-was-right = You have answered this correctly before.
try-again = Try again
exercise-move = { $result ->
    [right] { $action } is a right move.
   *[wrong] There is a better move than { $action }.
}
exercise-cell = { $result ->
    [right] { $cell } is a right answer.
   *[wrong] It is not { $cell }. Look at the board once more.
}
exercise-win = { $result ->
    [right] You have won from this position.
   *[wrong] That was not a win.
}
exercise-score = You scored { $score }, and the goal is { $least }.
practice-title = Find a better move
practice-task = { $side } played { $played } here. Play a better move on the board.
practice-answer = Show it
practice-end = Back
error-exercise = This cannot be done in an exercise.
error-exercise-over = This game is over, so there is nothing left to play.
error-reverse = The answer “{ $action }” is the way back, which cannot be played.
error-answered = This attempt is over. Try again first.
error-unknown-cell = There is no cell “{ $cell }” on this board.
allowed-text = at most { $max } characters
error-bad-answer = The exercise’s answer cannot be read. It takes “moves:” and some moves, “cell:” and some cells, “win”, or “score:” and a whole number.
error-no-answer = Say which answer is right.
error-bad-score = The least score must be a whole number.
error-bad-choices = The cells to choose from must include a right one, and be at most { $max }.
practice-move = { $rank ->
    [best] { $action } is the best move.
    [close] { $action } is much better, and close to the best move.
   *[far] There is a clearly better move than { $action }.
}
section-steps = Steps
allowed-inside = a step’s number from 1, “last”, or 0 for closed
teach-title = Teach
teach-tagline = Lessons and assignments by the textbook’s chapters, ready to embed.

site-today = Today
site-continue = Continue
site-begin = Start here
site-studying = Studying AI?
site-daily-wumpus = Daily cave
site-daily-snake = Daily sprint
site-daily-othello = Daily puzzle
site-not-won = Not won yet

view-study = Study
view-play = Play
view-present = Present
levels = Levels
free-play = Free play
level-number = Level { $number }
opponent-number = Opponent { $number }
puzzle-number = Puzzle { $number }
friends-challenge = A friend’s challenge
to-beat = Your friend: { $result }
par = Par { $par }
no-stars = Helped: no stars
race-target = First to { $target }
race-rules = Reach { $target } before the AI’s ghost does. It cannot hurt you.
race-count = of { $target }
race-lead = { $lead ->
    [ahead] You lead by { $count }.
    [behind] The ghost leads by { $count }.
   *[level] It is a tie so far.
}
puzzle-task = Only one move wins. Find it!
puzzle-right = { $action } is right! Keep the win to the end.
puzzle-wrong = { $action } does not win.
coach = Coach
coach-undo = Take it back
coach-go-on = Play on
your-move = Your move. Pick a dotted square.
prompt-aim = Pick a cell in a straight line to shoot at.
prompt-blocked = The way ahead is blocked. Turn to go on
steer-swipe = Swipe to steer.
steer-keys = Steer with the arrow keys.
speed-auto = Rising

result-race-won = Ahead of the ghost!
result-race-tied = A tie with the ghost counts as a win!
result-race-lost = The ghost got there first.
result-solved = Solved!
result-beaten = You beat { $name }!
result-best = Your best score!
result-helped = Autoplay and hints earn no stars. Now try it alone.
result-friend-beaten = You have beaten your friend’s result.
result-friend-matched = You have matched your friend’s result.
result-friend-ahead = Your friend did better.
result-par-missed = Par is { $par }. Match it to earn all three stars.
result-par-met = Par is { $par }, and you are within it.
result-autoplay = Autoplay
result-ai = AI
result-ghost = AI ghost
result-friend = Friend
result-none = No finish
result-actions = { $count ->
    [one] 1 action
   *[other] { $count } actions
}
result-steps = { $count ->
    [one] 1 step
   *[other] { $count } steps
}
result-lead = { $outcome ->
    [win] Won by { $count }
    [loss] Lost by { $count }
   *[draw] A draw
}
result-stars = { $count } of 3 stars
result-next = { $kind ->
    [level] Next level
    [opponent] Next opponent
    [puzzle] Next puzzle
    [daily] Next daily game
    [free] Free play
   *[game] New game
}
watch-ai = Watch the AI
friend = Challenge a friend
error-sides-fixed = This puzzle is for one side, so the sides cannot be swapped.
allowed-result = a whole number

site-subline = Watch the AI think.
site-description = Wumpus World, Snake and Othello, with levels, a daily challenge, and AIs that say why they move.
levels-streak = { $count }-day streak

## Later: what only dialogs and panels say.

error-worker-crashed = The AI’s worker crashed ({ $detail }) and was restarted. Your game is kept.
error-worker-failed = The AI’s worker keeps failing ({ $detail }), so the AI has stopped. Your game is kept. A content security policy must allow “worker-src blob:”.
error-other-file = This file has the AI of only one game. For the others, use offline/all.html or the site.
embed-kind = What to embed
embed-kind-play = Play
embed-kind-play-help = Students play the game.
embed-kind-demonstration = Demonstration
embed-kind-demonstration-help = The AI plays, and shows why.
embed-kind-practice = Practice
embed-kind-practice-help = Students answer, and are told at once.
embed-shows = Shows
embed-shows-game = The AI playing
embed-shows-steps = An algorithm’s steps
embed-shows-lecture = The steps, for a lecture
embed-practice = Asks
embed-practice-exercise = About this position
embed-practice-ready = A ready set
embed-practice-own = A set of my own
embed-set = Set
embed-topic-search = Search
embed-topic-adversarial = Adversarial search
embed-topic-logic = Logic
embed-topic-probability = Probability
embed-topic-learning = Learning
embed-dealt = Begins with
embed-dealt-own = My exercises
embed-ready-help = Each student is dealt five questions of their own. To get the marks into your gradebook, download the set for a course platform, or have students hand in the file that they save at the end.
embed-levels-help = “Download for a course platform” makes a SCORM package of all this game’s levels, which reports the share that each student has won.
embed-set-add = Add this exercise to the set
embed-set-write = Write an exercise on this position
embed-set-remove = Remove
embed-set-no-question = (no question)
embed-set-help = A set takes up to { $max } exercises. To add one from another position or game, go there and open Embed again. The list stays in this browser.
embed-set-empty = The set has no exercise of yours yet.
embed-set-full = The set has { $max } exercises, which is all that it takes.
embed-set-has-it = This exercise is in the set already.
embed-set-needs-answer = Students get the position on screen, with no help from the AI. To add it to a set, say what counts as right.
embed-set-not-kept = This browser’s storage is full or blocked, so the list will be gone when you leave the page.
embed-no-preview = There is nothing to preview yet.
embed-no-win = No way of playing on wins from this position.
embed-no-score = No way of playing on reaches that score from this position.
embed-score-too-high = That score is out of reach. Nobody can get more than { $most } from this position.
embed-perfect-opponent = That takes a mistake of the opponent’s, and this opponent makes none here. Choose a weaker one, or another position.
embed-needs-mistake = That takes a mistake of the opponent’s. Try it in the preview, to see that this opponent makes one.
embed-too-long = This is too long for an address. Download it, or choose Plain HTML.
embed-advanced = { $changed ->
    [0] Advanced
   *[other] Advanced ({ $changed } shown or hidden by you)
}
embed-usual-parts = Show the usual parts
embed-view = Opens in
embed-view-play = The play view
embed-view-study = The study view
manual-title = Manual
embed-start = Starts with
embed-start-position = This position
embed-start-seed = This seed
embed-start-random = A new game
embed-lang = Language
embed-lang-auto = The reader’s
embed-lang-en = English
embed-lang-zh = 中文
embed-theme = Theme
embed-theme-auto = The reader’s
embed-theme-light = Light
embed-theme-dark = Dark
embed-theme-contrast = Projector
embed-parts = Show
embed-part-autoplay = Autoplay switch
embed-part-agent = Choice of agent
embed-part-hint = Hints, analysis
embed-part-step = Step
embed-part-reveal = Reveal
embed-part-timeline = Timeline
embed-part-speed = Speed
embed-part-new = New game
embed-part-settings = Settings
embed-part-status = Score
embed-part-help = Rules
embed-part-pad = Action buttons
embed-part-why = Why this move
embed-part-log = Log
embed-part-tools = Tabs
embed-part-edit = Editor
embed-part-files = Files
embed-part-share = Share
embed-host = For
embed-host-lms = Canvas or Moodle
embed-host-html = Plain HTML, MkDocs
embed-host-jupyter = Jupyter
embed-host-reveal = reveal.js
embed-address = Public address
embed-private = Students cannot reach this address. Enter the one where the site is published, or download the single file.
embed-bad-address = That is not a web address. It should look like https://example.edu/arcade/
embed-code = Text to paste
embed-download = Download as one file
embed-exercise-help = Students get the position on screen, with no later moves and no help from the AI. One who edits the address can get round this, so it suits practice and not exams.
embed-question = Question (optional)
embed-goal = What counts as right
embed-goal-none = Anything
embed-goal-moves = These moves
embed-goal-cell = This cell
embed-goal-win = A win
embed-goal-score = A score
embed-right-moves = The right moves (any one of them)
embed-right-cell = The right cell or cells
embed-right-score = The least score
embed-choices = Cells to choose from (optional)
embed-example = For example { $text }
files-help = Drop a file on the board, or paste below.
files-text = Paste here
files-load = Load the text
files-open = Open a file…
files-save = Save as
files-games = { $count } games or positions in this file
files-search = Search
files-untitled = No. { $number }
games-none = Your recent games will be listed here. They stay in this browser.
games-set-up = A position of your own
edit-drawings = Drawn earlier
edit-drawing = Drawing { $number }
edit-remove-sure = Delete it for good
edit-remove-drawing = Delete drawing { $number }
share-link = A link to step { $step } of this game
share-private = This address works only on this computer or its network. The replay file opens anywhere.
share-replay = Save the replay
share-picture = Save the board as PNG
recorded-agent-absent = Your agent ran in Python, so it can only repeat the game that it played. Choose a built-in agent to go on from here.

settings-random = random
settings-apply = Start with these settings
settings-keep = Keep this position
edit-help = Choose what to place, then pick a cell.
edit-done = Play from here
download-package = Download for a course platform
download-working = Making the file…
copy-text = Copy
copied = Copied.
copy-by-hand = It is selected: press Ctrl+C or ⌘C.
stopped = Stopped.
start-again = Start again
settings-agent = Autoplay by { $agent }
settings-opponent = Opponent: { $agent }
edit-to-move = { $side } is to move.

error-no-entry = The game { $game } has no option “{ $option }”.
allowed-date = “today”, or a date such as 2027-01-05
levels-stars = { $count } of { $all }
levels-beaten = { $count } of { $all } beaten
levels-won = Won
levels-play = Play
levels-next = Next: { $name }
levels-puzzles = Puzzles
levels-solved = { $count } of { $all } solved
friend-help = Your friend gets the same start, and sees nothing of your game.
friend-text = { $result }. Can you match me?
friend-send = Send…
friend-private = This address works only on this computer or its network.
