# What only the Python package says. It speaks English alone.

python-interrupted = It was stopped.
python-seed-in-reset = An environment gets its seed from reset(seed=…).
python-no-environment = There is no environment for { $game }.
python-bad-actions = { $count ->
    [1] An action is a whole number
   *[other] The actions are { $count } whole numbers
} from 0 to { $last }.
