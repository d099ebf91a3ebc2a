"""The window and its one loop, which runs a scene and whatever floats above it."""

from game.app.app import STEP, App
from game.app.scene import Scene

__all__ = ["STEP", "App", "Scene"]
