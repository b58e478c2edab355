# The page's own words.

loader-loading = Loading the game…
loader-not-ready = The game has not loaded yet. Wait for “ready” first.
loader-failed = The game could not be loaded. If it is on another site than this page, that site must allow it with CORS (Access-Control-Allow-Origin). From disk or in a sandboxed frame, use the files in offline/.

site-name = Agent Arcade
site-headline = Play the classics. Watch the AI think.
site-lead = Three games from every AI course. Play them yourself, or switch on AI autoplay and see the reason for each move.
site-play = Play
site-theme = Change the theme: light, dark or projector
site-other-language = 中文
site-noscript = Agent Arcade needs JavaScript.

list-comma = ,{" "}
sentence-gap = {" "}

error-no-simd = This browser cannot run the games: they need WebAssembly with SIMD. Please use a current version of Chrome, Edge, Firefox or Safari.
error-wasm-refused = The browser would not start the game’s WebAssembly, which needs SIMD and, under a content security policy, 'wasm-unsafe-eval' ({ $detail }).
error-download = { $url } could not be loaded ({ $detail }). Reloading the page may help. If the file is on another site, that site must allow it with CORS.
error-worker-crashed = The AI’s worker crashed ({ $detail }) and was restarted. Your game is kept.
error-worker-failed = The AI’s worker keeps failing ({ $detail }), so the AI has stopped. Your game is kept. A content security policy must allow “worker-src blob:”.
error-unexpected = Something went wrong ({ $detail }). Your game is kept.
allowed-speed = steps a second, from { $min } to { $max }, or max
dismiss = Dismiss

board-label = { $game } board
pad-label = Actions
status-score = Score
status-steps = Step
status-seed = Seed
log-title = Log

prompt-click = Click here to play
prompt-start = Press an arrow key to start
prompt-swipe = Swipe or tap an arrow to go
prompt-paused = Paused. Press an arrow key to go on
prompt-held = Paused. Click the board for the opponent’s move

autoplay = AI autoplay
agent = Agent
agent-human = A second person
hint = Hint
step = Step
step-title = Let the AI make one move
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
speed-max = Max

why-title-move = Why this move
why-title-reply = Why this move
why-title-hint = Hint: why this move
why-title-thinking = Thinking…
why-details = Details
why-stop = Stop

settings-title = Settings
settings-random = random
settings-apply = Start with these settings
learn-title = Learn
learn-tagline = A short lesson for each game, from the naive agent to the best.
lab-title = Lab
lab-tagline = Write your own agent in Python or JavaScript, or grade a class.

board-grid = Cells of the board
board-step = Step { $step }.
status-best = Best { $score }
review = Review
settings-keep = Keep this position

tab-play = Play
tab-edit = Edit
tab-files = Files
edit-help = Choose what to place, then click a cell, or use the arrow keys and Enter.
edit-done = Play from here
files-help = Drop a file on the board, or paste below.
files-text = Paste here
files-load = Load the text
files-open = Open a file…
files-save = Save as
files-games = { $count } games or positions in this file
files-search = Search
files-more-warnings = There are { $count } more warnings like these.

copy = Copy
copied = Copied.
copy-by-hand = It is selected: press Ctrl+C or ⌘C.
share = Share
share-link = A link to step { $step } of this game
share-private = This address works only on this computer or its network. The replay file opens anywhere.
share-too-long = This game is too long for a link. Save the replay, which opens under Files or with “arcade replay”.
share-replay = Save the replay
share-picture = Save the board as PNG

embed = Embed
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
embed-exercise = Exercise: no help from the AI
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
agent-mine = My agent
files-untitled = No. { $number }
