"""The arguments of the functions that an assignment asks for. They note the work that is done."""

from __future__ import annotations

import weakref
from typing import Any

Json = dict[str, Any]


class OutOfWork(BaseException):
    """Stops a search that may never end. Not an Exception, so the search cannot swallow it."""


class Work:
    """What one call has done. The grader checks that it proves the answer."""

    def __init__(self) -> None:
        self.count = 0
        self.touched: dict[int, None] = {}

    def note(self, number: int) -> None:
        self.count += 1
        self.touched[number] = None


class Shared:
    """What all copies of an argument share, so that a copy is cheap and its work counts."""

    def __init__(self, work: Work) -> None:
        self.work = work
        _SHARED[id(self)] = self

    def __deepcopy__(self, _: object) -> Shared:
        return self

    def __reduce__(self) -> tuple[object, tuple[int]]:
        return _unpickle, (id(self),)


_SHARED: weakref.WeakValueDictionary[int, Shared] = weakref.WeakValueDictionary()


def _unpickle(key: int) -> Shared:
    return _SHARED[key]


class Graph(Shared):
    def __init__(self, graph: Json, work: Work) -> None:
        super().__init__(work)
        self.states = [tuple(state) for state in graph["states"]]
        self.numbers = {state: number for number, state in enumerate(self.states)}
        self.edges, self.goals = graph["edges"], graph["goals"]
        self.heuristics, self.most_work = graph["heuristics"], graph["most"]

    def number(self, state: object) -> int:
        if not isinstance(state, tuple) or state not in self.numbers:
            raise ValueError(f"{state!r} is no state of this problem")
        return self.numbers[state]


class Problem:
    """A search problem, whose states are tuples."""

    def __init__(self, graph: Graph) -> None:
        self.start = graph.states[0]
        self.__graph = graph

    def is_goal(self, state: object) -> bool:
        return self.__graph.number(state) in self.__graph.goals

    def successors(self, state: object) -> list[tuple[object, str, int]]:
        graph = self.__graph
        number = graph.number(state)
        graph.work.note(number)
        if graph.work.count > graph.most_work:
            raise OutOfWork
        return [(graph.states[to], action, cost) for to, action, cost in graph.edges[number]]

    def heuristic(self, state: object) -> int:
        return int(self.__graph.heuristics[self.__graph.number(state)])


class Tree(Shared):
    def __init__(self, nodes: list[tuple[int, str, int]], work: Work) -> None:
        """A node is its value, its moves, and the number of its first child or 0."""
        super().__init__(work)
        self.nodes = nodes


class State:
    """A position in a game tree."""

    def __init__(self, tree: Tree, number: int, is_max: bool) -> None:
        self.is_max = is_max
        self.__tree, self.__number = tree, number

    def moves(self) -> list[str]:
        return self.__tree.nodes[self.__number][1].split()

    def is_over(self) -> bool:
        return not self.moves()

    def play(self, move: str) -> State:
        moves, first_child = self.moves(), self.__tree.nodes[self.__number][2]
        if move not in moves:
            raise ValueError(f"{move!r} is not one of {moves}")
        if not first_child:
            raise ValueError("this goes deeper than the depth that was given")
        return State(self.__tree, first_child + moves.index(move), not self.is_max)

    def value(self) -> int:
        self.__tree.work.note(self.__number)
        return self.__tree.nodes[self.__number][0]


def argument(given: Json, work: Work) -> object:
    [(kind, value)] = given.items()
    if kind == "problem":
        return Problem(Graph(value, work))
    if kind == "tree":
        return State(Tree(value, work), 0, True)
    if kind == "percepts":
        return [{**percept, "cell": tuple(percept["cell"])} for percept in value]
    return tuple(value) if kind == "cell" else value


def call(function: Any, arguments: list[Json]) -> Json:
    """What it returns, and the work that it did."""
    work = Work()
    try:
        value = function(*[argument(each, work) for each in arguments])
    except OutOfWork:
        value = None
    return {"value": value, "work": work.count, "touched": list(work.touched)}


def plain(value: Any) -> object:
    """For json.dumps: a deque, a Fraction or a NumPy number is as good as a list or a float."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__float__"):
        return float(value)
    return list(value) if hasattr(value, "__iter__") else str(value)
