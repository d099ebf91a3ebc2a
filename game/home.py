"""The folder that holds a player's settings, saves and records."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """`DURAK_HOME`, or the platform's own place. It may not exist yet."""
    return Path(os.environ.get("DURAK_HOME") or user_data_path("durak-lan", appauthor=False))
