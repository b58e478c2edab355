# What the grader says. The command line reads the English file too.

grade-language = en
grade-untitled = Assignment
grade-unreadable = { $file } cannot be read ({ $cause }).
grade-upload-too-large = This download has more than { $files } files, or more than { $megabytes } MB of code. Grade it in parts.
grade-data-dropped = The code needs { $file }, which was left out because the download has more than { $megabytes } MB of code and data. Grade it in parts.
grade-other-language = { $file } is in a language that cannot be run here.
grade-needs-list = These could be one student’s files or two students’: { $files }. Give the class list, which says who is who.
grade-list-not-text = This class list is not UTF-8 text. In your spreadsheet program, save it as “CSV UTF-8”.
grade-list-no-headings = This class list has no heading for IDs or names. Put a row above the students that says which column is which, such as “ID,Name”.
grade-list-broken-row = Row { $row } of the class list does not fit its headings. Look for a stray separator or quotation mark.
grade-list-size = A class list has from 1 to { $most } people under its headings.
grade-unmatched = { $count ->
    [0] It matches nobody in the class list.
    [1] It may be by { $people }, but a longer name, a number or another submission leaves that in doubt.
   *[other] It matches several people in the class list: { $people }.
}
grade-might-own = First settle whose { $file } is, since it may belong to this submission.
grade-absent = People in the class list who have no submission, and get no mark: { $count }. They include { $people }.
grade-no-such-item = The download has no file or folder { $file } to give to a student. Write its name as it is listed.
grade-no-such-person = { $count ->
    [0] “{ $student }” is nobody in the class list.
   *[other] “{ $student }” could be any of { $people }. Give the ID.
}
grade-which-column = { $count ->
    [1] The gradebook’s only column for marks, { $columns }, has marks in it and may be another assignment’s. Choose it if it is this one’s, or else add a column.
   *[other] The gradebook has several columns that could take the marks: { $columns }. Choose one.
}
grade-no-such-column = “{ $column }” does not name one column of the gradebook.{ $count ->
    [0] {""}
   *[other] {" "}Those for marks are { $columns }.
}
grade-no-scale = The gradebook does not say how many points this assignment is out of. On the platform, give the assignment a maximum in points, and download the sheet again.
grade-filled = Marks written into gradebook.csv: { $count }, under “{ $column }”, out of { $most }.
grade-mark-kept = { $student } keeps the mark { $old } that the gradebook has. This run gives { $new }.
grade-mark-replaced = { $student } had the mark { $old }, and now has { $new }.
grade-several-submissions = { $student } gets no mark, being part of several submissions.
grade-not-in-list = These were graded earlier, but are not in this class list and get no mark in it: { $people }.
grade-earlier-kept = Results that are kept from earlier runs: { $count }. They include { $people }.
grade-replaced = Submissions that take the place of earlier ones: { $count }. They include { $people }.
grade-upheld = The earlier work still counts for these, since their later files cannot be run or have fewer right answers: { $people }.
grade-other-basis = This folder has results that this run would lose: { $count }. They include { $people }. Late work can be added only with the same questions and settings, with a class list only if the rest had one, and not to a tournament. Give their submissions too, or choose another folder.
grade-empty-file = { $file } is empty.
grade-module-missing = { $cause }. That is a file that was not handed in, or a package that is not installed here.
grade-no-verdict = NOT GRADED, so no results are written. { $cause }
grade-not-graded = { $student } is not graded. { $cause }
grade-no-gradebook = To get marks that your platform can import, give its own sheet. In Moodle it is the assignment’s “Download grading worksheet”, and in Canvas it is Grades → Export.
grade-too-many-files = It has more than { $most } files that count.
grade-no-submissions = There is no submission among these files.
grade-no-code = There is no .py, .js or .ipynb file in this submission. { $count ->
    [0] It is empty.
   *[other] It has { $files }.
}
grade-only-too-large = No code was found, and some of it was too large to read: { $files }.
grade-guessed = This is a guess: { $file } runs, and not { $others }.
grade-data-left-out = { $files } is left out: a data file may have { $each } MB, and all of them { $all } MB.
grade-ignored = These belong to no student, and are left out: { $files }.
grade-helpers = These are taken as helpers for the class, and go to each student who imports them: { $files }.
grade-uses-helpers = It uses the class’s { $files }.
grade-no-such-file = { $student } has no file { $file }. The files are { $files }.
grade-public-seeds = Students can have seen the cases from seed { $seed }. That is right for checking your own work. For marks, use a secret seed.
grade-needs-two = This needs a game with an opponent, and { $game } has none here.
grade-tournament-size = A tournament needs two who can play, and may have { $most } games in all.
grade-end-failed = Its end() failed, which forfeits nothing. { $cause }
grade-opponent-forfeited = The opponent forfeited { $count } of the games. { $cause }
grade-assignment-comment = An assignment is JSON, which has no comments. Remove this one, or move its text into “brief”.
grade-bad-assignment = This is no assignment: { $detail }.
grade-other-format = This is no assignment: its format is { $format }.
grade-assignment-newer = This assignment needs a newer Agent Arcade.
grade-link-damaged = The assignment in this link is cut off or altered. Ask for the whole link again.
grade-unknown-assignment = “{ $text }” is no assignment’s file or link, and none of the ready ones: { $names }.
grade-question-count = An assignment has from 1 to { $most } questions.
grade-bad-question = Question { $number }: { $cause }
grade-bad-function-name = “{ $name }” is no name for a function. Use letters, digits and _ alone.
grade-no-position = It needs a position.
grade-no-moves = Give at least one right move.
grade-kind-function = Function
grade-kind-position = Position
grade-kind-performance = Performance
grade-check-bfs-title = Breadth-first search
grade-check-ucs-title = Uniform-cost search
grade-check-astar-title = A* search
grade-check-alphabeta-title = Alpha-beta search
grade-check-is-safe-title = Proving a cell safe
grade-check-pit-chance-title = The chance of a pit
grade-check-bfs = In { $cases } cases, { $function }(problem) returns the actions of a shortest path, and expands no more states than breadth-first search may.
grade-check-ucs = In { $cases } cases, { $function }(problem) returns the actions of a cheapest path, and expands no more states than uniform-cost search may.
grade-check-astar = In { $cases } cases, { $function }(problem) returns the actions of a cheapest path, and expands no more states than A* may with the problem’s heuristic.
grade-check-alphabeta = In { $cases } cases, { $function }(state, depth) returns the minimax value and a best move, and prunes when it tries the moves in their given order.
grade-check-is-safe = In { $cases } cases, { $function }(percepts, cell) says whether the percepts prove that the cell has no pit and no wumpus.
grade-check-pit-chance = In { $cases } cases, { $function }(percepts, cell) returns the chance of a pit in the cell, to within 0.001.
grade-demand-position = In a given position, the agent chooses a right move.
grade-demand-score = Over { $games }, the mean score is at least { $threshold }.
grade-demand-wins = Over { $games }, the percentage won is at least { $threshold }.
grade-demand-steps = All { $games } are won, and the mean number of steps is at most { $threshold }.
grade-games = { $games } games{ $steps ->
    [0] {""}
   *[other] {" "}of up to { $steps } steps
}
grade-same-as = that of the built-in { $agent } in the same games
grade-less-than = that of the built-in { $agent } in the same games, minus { $value }
grade-more-than = that of the built-in { $agent } in the same games, plus { $value }
grade-passed = It is right in every case.
grade-result = Yours is { $own }, and the threshold is { $needed }.
grade-baseline = That of { $agent } is { $base }.
grade-not-all-won = It did not win { $count } of the games.
grade-forfeited = It forfeited { $count } of the games. { $cause }
grade-out-of = { $points } of { $most }
grade-file-run = The file that was run is { $file }.
grade-board = The board of the failing case
grade-ask-safe = The smallest failing case asks whether { $cell } is safe.
grade-ask-chance = The smallest failing case asks for the chance of a pit in { $cell }.
grade-ask-move = It was asked for a move on this board.
grade-move-wrong = Expected: { $expected }. Got: { $got }.
grade-path-malformed = Expected: a list of actions, such as ["up", "left"]. Got: { $got }.
grade-value-wrong = Expected: the value { $value }, with a move among { $moves }. Got: { $got }. The board has each move’s value.
grade-value-malformed = Expected: a value and a move, such as (3, "d3"). Got: { $got }.
grade-is-safe = Expected: true, since no cave that fits the percepts has a pit or the one wumpus there. Got: { $got }.
grade-may-be-pit = Expected: false, since a pit there fits the percepts. Got: { $got }.
grade-may-be-wumpus = Expected: false, since the wumpus there fits the percepts. Got: { $got }.
grade-chance-wrong = Expected: { $expected }. Got: { $got }.
grade-ready-search-title = Search
grade-ready-search = Write bfs, ucs and astar at the end of the file. Then have the Agent find its way to the food by search, without trapping itself.
grade-ready-adversarial-title = Adversarial search
grade-ready-adversarial = Write alphabeta at the end of the file. Then give the Agent an evaluation that knows corners and mobility, and have it search to the end when six squares or fewer are empty.
grade-ready-logic-title = Logic
grade-ready-logic = Write is_safe at the end of the file. Then have the Agent explore every cell that it can prove safe, and bring the gold home. For the last question, it must also shoot a wumpus that it has located.
grade-ready-probability-title = Probability
grade-ready-probability = Write pit_chance at the end of the file. Then have the Agent explore the safe cells, shoot where the wumpus is likeliest to be when none is left, and take a risk only when it is below one in four.
grade-code-too-large = Its code has more than { $megabytes } MB. The largest file is { $file }.
grade-function-elsewhere = { $function } is taken from { $file }.
grade-opponent-broken = The opponent forfeits game after game, so nothing can be judged against it. { $cause }
grade-check-bellman-title = A Bellman backup
grade-check-q-update-title = A Q-learning update
grade-check-bellman = In { $cases } cases, { $function }(reward, outcomes, values, gamma) returns a cell’s new value, to within 0.001.
grade-check-q-update = In { $cases } cases, { $function }(q, state, action, reward, next_state, alpha, gamma) returns the new Q-value, to within 0.001.
grade-ask-bellman = The simplest failing case asks for the new value of { $cell }, with reward { $reward }, gamma { $gamma }, the values on the board, and the outcomes { $outcomes }.
grade-ask-q-update = The simplest failing case is a step from { $cell }, with the arguments { $arguments }.
grade-ready-learning-title = Learning
grade-ready-learning = Write bellman and q_update at the end of the file. The Train page works out one of each, with its numbers. The Agent is not marked.
