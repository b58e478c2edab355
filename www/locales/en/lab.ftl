lab-tab-write = Write
lab-tab-arena = Arena
lab-tab-assign = Assignment
lab-tab-grade = Grade
lab-loading-python = Loading Python…

lab-run = Run
lab-run-title = Play this code from the start (Ctrl+Enter)
lab-language = Programming language
lab-language-python = Python
lab-language-javascript = JavaScript
lab-open = Open…
lab-download = Download
lab-reset = Starter code
lab-reset-title = Go back to the starter code. Yours stays under Earlier versions
lab-editor = Your agent’s code. To leave, press Escape and then Tab
lab-output = What your agent prints
lab-saved = Saved
lab-unsaved = This browser cannot store drafts. Download yours.
lab-not-code = { $file } is neither a .py nor a .js file.

lab-games = Games
lab-seed = First seed
lab-seconds = Seconds a move
lab-arena-intro = Every agent plays the same worlds, so the differences are not the luck of the deal.
lab-arena-round-robin = Every agent meets every other for this many games, on each opening with both colours.
lab-add = Add an agent
lab-remove = Remove
lab-start = Start
lab-too-few = Add at least { $least } here first.
lab-cancel = Stop
lab-progress = Progress
lab-running = Playing: { $played } of { $total } games
lab-done = Done: { $played } of { $total } games
lab-cancelled = Stopped after { $played } of { $total } games
lab-results = Results, with 95% intervals
lab-compare = Compare by
lab-measure-score = Score
lab-measure-wins = Won, %
lab-measure-steps = Steps
lab-difference = Minus { $first }, paired
lab-worst = Worst game
lab-replay = Replay ({ $score })
lab-replay-worst = Replay the worst game of { $name }
lab-forfeits = Forfeited { $count }.
lab-csv = Save as CSV
lab-plot = { $measure }, by percentile of each agent’s games. In the table, ± is the 95% interval.

lab-assign-intro = An assignment is a list of questions with points. Its link or file holds all of it. Students check their work on its public cases as often as they like, and you grade on others.
lab-assign-title = Title
lab-assign-brief = Instructions
lab-goal-score = Mean score at least
lab-goal-wins = Percent won at least
lab-goal-steps = All won, in mean steps at most
lab-own-starter = Students start from
lab-starter-written = The code under Write
lab-starter-kept = The assignment’s starter as it was
lab-starter-usual = The game’s usual starter
lab-which-starter = The code under Write is no longer the assignment’s starter. Choose which of the two students start from.
lab-new-forms = Back to what you were writing:
lab-other-forms = Left in other tabs:
lab-make-link = Make the link
lab-link = The link for students
lab-link-private = Students cannot reach this address. Make the link on the published site.
lab-trial = These are the public cases, from seed { $seed }. A move or a call may take { $seconds } s. Rules: { $options }.
lab-check = Check my work

lab-grade-intro = Each submission runs in a sandbox in this tab, and nothing is uploaded. The first seed starts out random, so that students have not seen the cases.
lab-drop = Drop your course platform’s ZIP here, or a folder, or .py, .js and .ipynb files.
lab-drop-more = Drop late work here to add it to the class.
lab-dropped = { $file }{ $others ->
    [0] {""}
   *[other] {" "}and { $others } more
}
lab-remove-download = Remove { $name }
lab-choose = Choose…
lab-choose-files = Choose files or a ZIP…
lab-choose-folder = Choose a folder…
lab-submissions = Submissions: { $count }. { $problems ->
    [0] All can be run.
   *[other] Of these, { $problems } cannot be run.
}
lab-grade-start = Start grading
lab-usual-rules = the usual ones
agent-none = None: a fixed number
lab-game = Game
lab-name = Name
lab-id = ID
lab-file = File to run
lab-notes = Notes
lab-file-of = File to run for { $name }
lab-late = Late.
lab-versions = Earlier versions
lab-versions-help = Choose one to open it. What is in the editor now stays in this list.
lab-versions-none = There are none yet.
lab-lines = { $count ->
    [one] 1 line
   *[other] { $count } lines
}
lab-tries = Tries of each world
lab-as-assigned = as assigned
lab-a-number = a number
lab-tournament = A tournament: everyone plays everyone
lab-rating = Rating
lab-replays = Replays
lab-game-against = { SIGNED($score) } against { $opponent }
lab-show = Show
lab-show-of = { $what }: { $name }
lab-feedback = Feedback
lab-question-short = Q{ $number }
lab-points-of = Points of { $most }
lab-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
lab-open-on-board = Open on the board
lab-open-assignment = Open an assignment’s file…
lab-ready = or a ready one:
lab-question = Question { $number }
lab-add-question = Add a question
lab-question-kind = Kind
lab-question-title = Its title (optional)
lab-question-points = Points
lab-question-check = What it must do
lab-question-function = The function’s name
lab-question-cases = Cases
lab-question-position = Position, as pasted
lab-take-position = Take the position on the board under Write
lab-question-moves = The right moves
lab-question-games = Games
lab-question-measure = What is measured
lab-question-against = Built-in agent to match
lab-question-margin = Its result, plus
lab-question-value = Threshold
lab-question-steps = Score after so many steps (optional)
lab-save-assignment = Save as a file
lab-try-link = Open it, to try it or to grade by it
lab-grade-by = Marks are given by “{ $title }”.
lab-grade-plain = No assignment is open, so you get statistics and no marks.
lab-roster = Who was found, and what will run
lab-grade-resume = Go on grading
lab-grade-afresh = Grade all afresh
lab-resumed = Taken over from an earlier run with the same code and settings: { $count }.
lab-save-all = Save gradebooks and feedback (ZIP)
lab-save-games = Save all games (ZIP)
lab-grade-unfinished = Students who have no points yet get no mark and no feedback. Resume to grade them.
lab-drop-sheet = Drop the class list here too, to get it back with the marks: Moodle’s grading worksheet, Canvas’s gradebook export, or any CSV with IDs or names.
lab-choose-sheet = Choose the class list…
lab-sheet = The class list is { $file }. People in it: { $count }.
lab-column = Column for the marks
lab-new-column = A new column
lab-regrade = Replace marks that are already there
lab-unmatched = { $count ->
    [0] Every file is settled.
   *[other] Files to settle: { $count }. They are not graded until you say whose they are.
}
lab-upload = File or folder
lab-owner = Whose it is
lab-owner-of = Owner of { $file }
lab-owner-open = Not settled
lab-owner-nobody = Nobody’s: leave it out
lab-partner = Add a partner…
lab-partner-of = Partner for { $file }
lab-not-graded = Not graded
lab-export-notes = Before you upload the marks
