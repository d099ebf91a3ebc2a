"""The game's own fonts, and the system's for emoji and scripts that they lack."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

import fontpkg_pt_sans
import fontpkg_russo_one
import pygame

from game.ui.theme import Colour

type Face = Literal["body", "bold", "display"]

_FILES = {
    "body": str(fontpkg_pt_sans.ROOT / "files" / "PT_Sans-Web-Regular.ttf"),
    "bold": str(fontpkg_pt_sans.ROOT / "files" / "PT_Sans-Web-Bold.ttf"),
    "display": str(fontpkg_russo_one.ROOT / "files" / "RussoOne-Regular.ttf"),
}
# Parts of the names of the fonts with many scripts on Windows, macOS and Linux, the best first.
_BROAD = (
    "emoji", "segoeui", "arialunicode", "dejavusans", "yahei", "malgun", "nirmala", "leelawadee",
    "pingfang", "hiraginosans", "sdgothic", "wenquanyi", "notosans", "droidsans", "freesans",
)  # fmt: skip
_IN_EVERY_FACE = 0x100  # all characters below this
_NO_CHARACTER = "\U0010ffff"
_PROBE_SIZE = 16


@lru_cache(maxsize=64)
def _font(file: str, size: int) -> pygame.Font:
    return pygame.Font(file, max(size, 4))


def line_height(size: int, face: Face) -> int:
    return _font(_FILES[face], size).get_height()


def is_own(word: str, face: Face) -> bool:
    """Whether the face has every letter itself."""
    return all(_file_for(letter, face) == _FILES[face] for letter in word)


def word_width(word: str, size: int, face: Face) -> int:
    if is_own(word, face):
        return _font(_FILES[face], size).size(word)[0]
    return sum(run.width for run in word_images(word, size, (0, 0, 0), face))


def word_images(word: str, size: int, colour: Colour, face: Face) -> list[pygame.Surface]:
    """One for each run of letters from one font, from left to right."""
    images = []
    for file, letters in groupby(word, lambda letter: _file_for(letter, face)):
        font, run = _font(file, size), "".join(letters)
        is_backwards = unicodedata.bidirectional(run[0]) in ("R", "AL")
        if file not in _FILES.values():
            font.set_direction(pygame.DIRECTION_RTL if is_backwards else pygame.DIRECTION_LTR)
            font.set_script("Arab" if unicodedata.bidirectional(run[0]) == "AL" else "Zyyy")
        if font.size(run)[0]:
            image = font.render(run, True, colour)
            # A colour emoji font has only one size.
            shrink = line_height(size, face) / image.height
            images.append(pygame.transform.smoothscale_by(image, shrink) if shrink < 0.9 else image)
    return images


def forget() -> None:
    """Fonts die with `pygame.quit`."""
    _font.cache_clear()


@lru_cache(maxsize=4096)
def _file_for(letter: str, face: Face) -> str:
    own = _FILES[face]
    if ord(letter) < _IN_EVERY_FACE or _has(own, letter):
        return own
    if _has(_FILES["bold"], letter):
        return _FILES["bold"]
    return next((file for file in _system_files() if _has(file, letter)), own)


def _has(file: str, letter: str) -> bool:
    """SDL draws the same box for every character that a font lacks."""
    with suppress(pygame.error, OSError):
        font = _font(file, _PROBE_SIZE)
        if not font.size(letter)[0]:
            return False
        drawn, box = (
            font.size(each)[0] and pygame.image.tobytes(font.render(each, True, "white"), "RGBA")
            for each in (letter, _NO_CHARACTER)
        )
        return drawn != box
    return False


@cache
def _system_files() -> list[str]:
    installed = sorted(pygame.font.get_fonts())
    names = (name for part in _BROAD for name in installed if part in name)
    return [file for name in dict.fromkeys(names) if (file := pygame.font.match_font(name))]
