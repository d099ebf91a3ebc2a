"""Rebuilds everything in `assets/art` and `assets/sounds`."""

from assets import ROOT
from assets.make import (
    avatars,
    charms,
    courts,
    deck,
    decor,
    emblems,
    emotes,
    icons,
    road_map,
    sounds,
)


def files() -> dict[str, bytes]:
    """The contents of every generated file, by its path under `assets`."""
    made = {f"sounds/{name}.wav": sound for name, sound in sounds.recordings().items()}
    for module in (avatars, charms, courts, deck, decor, emblems, emotes, icons, road_map):
        made |= {f"art/{name}.svg": text.encode() for name, text in module.drawings().items()}
    return made


def main() -> None:
    for name, contents in files().items():
        (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / name).write_bytes(contents)


if __name__ == "__main__":
    main()
