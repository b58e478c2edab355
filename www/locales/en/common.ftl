# What the engine says in every game. The command line reads this file and the games' files too.

error-unknown-game = There is no game “{ $game }”. The games are { $allowed }.
error-unknown-agent = There is no agent “{ $agent }” in this game. Its agents are { $allowed }.
error-unknown-option = { $count ->
    [0] There is no option “{ $option }”: { $owner } has no options.
   *[other] There is no option “{ $option }”. The options of { $owner } are { $allowed }.
}
error-bad-value = The option “{ $option }” cannot be “{ $value }”. It takes { $allowed }.
error-unknown-action = There is no action “{ $action }”. The actions are { $allowed }.
error-game-over = The game is over. Rewind it, or start a new one.
error-bad-step = There is no step { $step }. This game has steps 0 to { $last }.
error-too-long = A game can have at most { $steps } steps.
error-too-large = This is larger than the limit of { $megabytes } MB.
error-not-a-replay = This is not a replay: it goes wrong at line { $line }, column { $column }.
error-replay-cut-off = This replay is empty or cut off.
error-replay-newer = This replay has format version { $version }, and needs a newer Agent Arcade. This one reads up to version { $supported }.
error-replay-step = The replay goes wrong at step { $step }. { $cause }
error-variation = Variation { $number }: { $cause }
error-many-variations = A game can have at most { $max } variations.
error-replay-ending = The replay says that it ended as “{ $ending }”, which does not fit its moves.

allowed-choices = one of { $choices }
allowed-integer = a whole number from { $min } to { $max }
allowed-decimal = a number from { $min } to { $max }
allowed-size = WIDTHxHEIGHT, with { $min } to { $max } a side

end-stalled = The agent stalled: it went { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} without scoring.

why-unexplained = The agent gave no reason.

error-only-replays = This game has no files of its own. It opens only replays.
error-other-replay = This is a replay of { $game }, not of { $expected }.
error-link-damaged = The game in this link is cut off or altered. Ask for the whole link again.
error-replay-key = A replay has no key “{ $key }”.
note-ignored-key = The key “{ $key }” was ignored.
error-needs-file = The agent needs the file { $file }, which is missing or damaged.
end-forfeit = The agent that was to move forfeited the game.
why-own-words = { $text }
error-other-format = This is not a replay: its format is “{ $format }”.

## Later: what only readers of files, agents and students' code say.

agent-forfeit = Seed { $seed }: { $cause }
agent-raised = The agent failed with { $text }
agent-raised-at = { $file }, line { $line }: { $text }
agent-flooded = The agent printed too much in one move. The limit is 100,000 characters.
agent-timed-out = The agent took more than { $seconds } s for a move.
agent-slow-start = The agent took more than { $seconds } s to start.
agent-exited = The agent exited without answering.
agent-nonsense = The agent answered { $text }, which is no action.
agent-illegal = The agent’s move is not allowed. { $cause }
agent-cannot-take-over = The agent cannot take over here: shown the earlier observations, it answers differently from what was played. Rewind to the start, or give it a recall(observation, action) method.
agent-missing = The file defines no agent. It needs a class Agent with a method act; in JavaScript, as the default export.
agent-no-code = There is no .py, .js or .ipynb file in this submission.
agent-ambiguous = Several files could be the agent: { $files }. The student can name the right one “agent”, or the instructor can choose it.
agent-cannot-start = { $program } cannot be started: { $detail }.
agent-stopped = It was stopped after { $count } forfeits in a row.
agent-bad-marks = Marks left out for lack of a valid cell: { $count }.
agent-stuck-at = { $cause } It was in { $file }, at line { $line }.
agent-overflowed = The recursion went deeper than a browser allows. Use a loop, or recurse directly and not through max(), a generator or a method such as __init__.
agent-lacks-function = The file defines, or exports, no function { $name }.
agent-has-no-functions = Only a Python or JavaScript file has functions to call.
agent-reads-input = The code waits for input(), but nobody is at the keyboard. An agent gets all that it knows as the argument of act.
agent-needs-package = There is no module “{ $name }”. The page has only Python’s standard library and the submission’s own files. An installed package, such as NumPy, works only on the command line.
agent-cannot-boot = { $program } is there, but cannot run our harness. It needs Python 3.9 or Node 20.6, or later.
agent-no-sandbox = The browser could not start a sandbox for the code. No student is charged for that. Close other tabs, and try again.

error-bad-json = This does not follow the agent protocol ({ $detail }).
error-other-game = This agent plays { $expected }, not { $game }.
error-not-started = An “observe” came before any “start”.
why-random = { $count ->
    [one] { $action } is its only choice.
   *[other] { $action }: it drew this at random from { $count } choices.
}
why-forced = { $action }: there is no other move.
measure-chance = Chance of being drawn
error-encoding = This is not text in UTF-8, or in UTF-16 with a byte order mark. Save it again as UTF-8, or paste its text.
error-stated-encoding = This file gives its encoding as “{ $label }”, and cannot be read in that. Correct its CA property, or paste its text.
error-replay-missing = This replay lacks the key “{ $key }”.
error-replay-value = The key “{ $key }” of a replay cannot be { $value }. It takes { $kind ->
    [number] a whole number from 0 to 4294967295, without quotes
    [text] one text in quotes
    [texts] a list of texts in quotes
    [options] an object whose values are all in quotes, numbers too
   *[list] a list as Agent Arcade writes it, or can be left out
}.
error-empty = There is nothing in this.
note-skipped-line = Line { $line }, “{ $text }”, was taken for a title or a remark.
note-skipped-text = “{ $text }” was taken for a title or a remark.
note-skipped-more = { $first } So { $count ->
    [one] was 1 more line
   *[other] were { $count } more lines
}.
error-line = Line { $line }, “{ $text }”: { $cause }
legend-own-mark = Marked by the agent
