"""The Wumpus World interfaces of two courses, so that agents written for them run unchanged."""

from __future__ import annotations

import enum
import inspect
from types import ModuleType, SimpleNamespace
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


def modules() -> dict[str, ModuleType]:
    """What such agents import from their simulator."""
    actions = vars(enum)["Enum"]("Action", list(UCI_ACTIONS))
    contents: dict[str, dict[str, Any]] = {
        "Agent": {"Agent": type("Agent", (), {"Action": actions})},
        "Action": {name: code for code, name in enumerate(HOLDER_ACTIONS)},
        "Orientation": {"RIGHT": 0, "UP": 1, "LEFT": 2, "DOWN": 3},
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
        return UCI_ACTIONS.get(getattr(action, "name", ""), action)


class Holder:
    """Larry Holder's Agent.py."""

    def __init__(self, agent: Any) -> None:
        self.agent = agent
        agent.Initialize()

    def act(self, observation: dict[str, bool]) -> object:
        action = self.agent.Process(SimpleNamespace(**observation))
        return dict(enumerate(HOLDER_ACTIONS.values())).get(action, action)

    def end(self, score: int) -> None:
        self.agent.GameOver(score)


def build(module: ModuleType, options: dict[str, str]) -> object:
    """The agent that a file defines, by whichever interface, or None."""
    agent: Any = getattr(module, "Agent", None)
    if hasattr(agent, "act"):
        return agent(options) if inspect.signature(agent).parameters else agent()
    if hasattr(agent, "Process"):
        return Holder(agent())
    return Uci(module.MyAI()) if hasattr(module, "MyAI") else None
