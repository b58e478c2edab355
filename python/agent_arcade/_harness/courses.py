"""The Wumpus World interfaces of two courses, so that agents written for them run unchanged."""

from __future__ import annotations

import enum
import importlib
import inspect
from types import ModuleType
from typing import Any

PERCEPTS = ("stench", "breeze", "glitter", "bump", "scream")
UCI_ACTIONS = {
    "TURN_LEFT": "left",
    "TURN_RIGHT": "right",
    "FORWARD": "forward",
    "SHOOT": "shoot",
    "GRAB": "grab",
    "CLIMB": "climb",
}
HOLDER_ACTIONS = {
    "GOFORWARD": "forward",
    "TURNLEFT": "left",
    "TURNRIGHT": "right",
    "GRAB": "grab",
    "SHOOT": "shoot",
    "CLIMB": "climb",
}


class Percept:
    """As in Holder's simulator, where agents copy and print these."""

    def __init__(self) -> None:
        self.set_percept(*[False] * len(PERCEPTS))

    def set_percept(self, *values: bool) -> None:
        vars(self).update(zip(PERCEPTS, values))

    def __str__(self) -> str:
        return "[" + ",".join(f"{name.title()}={getattr(self, name)}" for name in PERCEPTS) + "]"


def modules() -> dict[str, ModuleType]:
    """What such agents import from their simulator."""
    actions = vars(enum)["Enum"]("Action", list(UCI_ACTIONS))
    contents: dict[str, dict[str, Any]] = {
        "Agent": {"Agent": type("Agent", (), {"Action": actions})},
        "Action": {name: code for code, name in enumerate(HOLDER_ACTIONS)},
        "Orientation": {"RIGHT": 0, "UP": 1, "LEFT": 2, "DOWN": 3},
        "Percept": {"Percept": Percept},
    }
    made = {name: ModuleType(name) for name in contents}
    for name, module in made.items():
        vars(module).update(contents[name])
    return made


class Uci:
    """UC Irvine's MyAI.py."""

    def __init__(self, agent: Any) -> None:
        self.agent = agent

    def act(self, observation: dict[str, bool]) -> object:
        action = self.agent.getAction(*(observation[name] for name in PERCEPTS))
        if action is None:
            # There that wastes a move, as does grabbing nothing or releasing nothing.
            return "release" if observation["glitter"] else "grab"
        return UCI_ACTIONS.get(getattr(action, "name", ""), action)


class Holder:
    """Larry Holder's Agent.py."""

    def __init__(self, agent: Any) -> None:
        self.agent = agent

    def call(self, name: str, *arguments: object) -> Any:
        return getattr(self.agent, name, lambda *_: None)(*arguments)

    def process(self, values: list[bool]) -> Any:
        if len(inspect.signature(self.agent.Process).parameters) == len(values):
            return self.call("Process", *values)
        percept = importlib.import_module("Percept").Percept()
        vars(percept).update(zip(PERCEPTS, values))
        return self.call("Process", percept)

    def act(self, observation: dict[str, bool]) -> object:
        action = self.process([observation[name] for name in PERCEPTS])
        return dict(enumerate(HOLDER_ACTIONS.values())).get(action, action)

    def end(self, score: int) -> None:
        self.call("GameOver", score)


class PyAgent(Holder):
    """His older PyAgent.py, which has functions in place of a class."""

    def __init__(self, module: ModuleType) -> None:
        super().__init__(module)
        self.call("Constructor")

    def call(self, name: str, *arguments: object) -> Any:
        return super().call(f"PyAgent_{name}", *arguments)

    def process(self, values: list[bool]) -> Any:
        return self.call("Process", *map(int, values))


def takes_options(agent: Any) -> bool:
    """To inspect a class that has no constructor takes longer than several moves."""
    makers: tuple[object, ...] = (type(agent), agent.__new__, agent.__init__)
    if makers == (type, object.__new__, object.__init__):
        return False
    return bool(inspect.signature(agent).parameters)


def build(module: Any, options: dict[str, str]) -> object:
    """The agent that a file defines, by whichever interface, or None."""
    agent: Any = getattr(module, "Agent", None)
    if hasattr(agent, "act"):
        return agent(options) if takes_options(agent) else agent()
    if hasattr(module, "PyAgent_Process"):
        return PyAgent(module)
    if hasattr(agent, "Process"):
        return Holder(agent())
    return Uci(module.MyAI()) if hasattr(module, "MyAI") else None
