"""The fixed list of files that a phone may fetch."""

import gzip
from functools import cache
from pathlib import Path

import fontpkg_russo_one

from assets import ROOT

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
    ".ttf": "font/ttf",
}
_PAGE = Path(__file__).with_name("page")


@cache
def listed() -> dict[str, Path]:
    """By their addresses."""
    assets = (*ROOT.glob("art/**/*.svg"), *ROOT.glob("sounds/*-1.wav"))
    return {
        "/": _PAGE / "index.html",
        "/display.ttf": fontpkg_russo_one.ROOT / "files" / "RussoOne-Regular.ttf",
        **{f"/{file.name}": file for file in _PAGE.iterdir() if file.suffix in (".css", ".js")},
        **{f"/{file.relative_to(ROOT).as_posix()}": file for file in assets},
    }


@cache
def zipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)
