"""The lab's helper, by the name that it has there."""

from agent_arcade._harness.othello import SQUARES, legal_moves, other, play

__all__ = ["SQUARES", "legal_moves", "other", "play"]
