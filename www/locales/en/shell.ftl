# The page's own words.

loader-loading = Loading the game…
loader-not-ready = The game has not loaded yet. Wait for “ready” first.
loader-failed = The game could not be loaded. If it is on another site than this page, that site must allow it with CORS (Access-Control-Allow-Origin). From disk or in a sandboxed frame, use the files in offline/.

site-name = Agent Arcade
site-headline = Play the classics. Watch the AI think.
site-lead = Three games from every AI course. Play them yourself, or switch on AI autoplay and see the reason for each move.
site-play = Play
site-theme = Switch between light and dark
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
