from typing import Any

# Each search gets a problem, and returns the actions of a path to the food,
# such as ["up", "left"], or None if there is no path.
#
#   problem.start              the first state
#   problem.is_goal(state)     True at the food
#   problem.successors(state)  a list of (next state, action, cost)
#   problem.heuristic(state)   the distance that is left, for astar
#
# A state is a tuple, so a set or a dict can hold it. Each call of successors
# counts as expanding that state.


def bfs(problem: Any) -> Any:
    """A path with the fewest steps."""


def ucs(problem: Any) -> Any:
    """A cheapest path, by the costs that successors gives. Turns and some cells cost more."""


def astar(problem: Any) -> Any:
    """A cheapest path too, with fewer states expanded."""
