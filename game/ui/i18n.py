"""The language that the window is in."""

from game.present.language import Language

_ = Language()
