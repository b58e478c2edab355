"""Wumpus World, Snake and Othello, for agents of your own and for the built-in ones."""

from ._api import check, evaluate, play
from ._results import Game, Mark, Marks, Standing

__all__ = ["Game", "Mark", "Marks", "Standing", "check", "evaluate", "play"]
