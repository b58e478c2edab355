"""The arguments of the functions that an assignment asks for. They note the work that is done."""

from __future__ import annotations

from typing import Any

Json = dict[str, Any]


class Problem:
    """A search problem, whose states are tuples."""

    def __init__(self, graph: Json, work: list[int]) -> None:
        states = [tuple(state) for state in graph["states"]]
        self.start = states[0]
        self.__graph, self.__states, self.__work = graph, states, work
        self.__numbers = {state: number for number, state in enumerate(states)}

    def __number(self, state: object) -> int:
        if not isinstance(state, tuple) or state not in self.__numbers:
            raise ValueError(f"{state!r} is no state of this problem")
        return self.__numbers[state]

    def is_goal(self, state: object) -> bool:
        return self.__number(state) in self.__graph["goals"]

    def successors(self, state: object) -> list[tuple[object, str, int]]:
        number = self.__number(state)
        self.__work.append(number)
        return [
            (self.__states[to], action, cost) for to, action, cost in self.__graph["edges"][number]
        ]

    def heuristic(self, state: object) -> int:
        return int(self.__graph["heuristics"][self.__number(state)])


class State:
    """A position in a game tree."""

    def __init__(self, nodes: list[Any], number: int, is_max: bool, work: list[int]) -> None:
        self.is_max = is_max
        self.__nodes, self.__number, self.__work = nodes, number, work

    def moves(self) -> list[str]:
        return str(self.__nodes[self.__number][1]).split()

    def is_over(self) -> bool:
        return not self.moves()

    def play(self, move: str) -> State:
        first_child = self.__nodes[self.__number][2]
        if move not in self.moves():
            raise ValueError(f"{move!r} is not one of {self.moves()}")
        if not first_child:
            raise ValueError("this goes deeper than the depth that was given")
        return State(
            self.__nodes, first_child + self.moves().index(move), not self.is_max, self.__work
        )

    def value(self) -> int:
        self.__work.append(self.__number)
        return int(self.__nodes[self.__number][0])


def argument(given: Json, work: list[int]) -> object:
    [(kind, value)] = given.items()
    if kind == "problem":
        return Problem(value, work)
    if kind == "tree":
        return State(value, 0, True, work)
    if kind == "percepts":
        return [{**percept, "cell": tuple(percept["cell"])} for percept in value]
    return tuple(value) if kind == "cell" else value


def plain(value: Any) -> object:
    """For json.dumps: a deque, a Fraction or a NumPy number is as good as a list or a float."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__float__"):
        return float(value)
    return list(value) if hasattr(value, "__iter__") else str(value)
