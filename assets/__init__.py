"""Art, sounds, translations, puzzles and the bot's weights, with the programs that make them."""

from pathlib import Path

ROOT = Path(__file__).parent
