"""Renders every screen in each language and size: `python -m tests.gallery`."""

import argparse
import os
import tempfile
from itertools import product
from pathlib import Path

from tqdm import tqdm

from game.present.language import LANGUAGES
from tests.game.driver import Driver
from tests.game.screens import SCREENS, settle

SIZES = ("960x600", "1920x1080", "3840x2160")


def render(name, language, seats, sizes, folder):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DURAK_HOME"] = home
        driver = Driver(Path(home), language=language)
        try:
            SCREENS[name](driver, seats)
            settle(driver)
            if name != "demonstration":  # which any touch ends
                driver.move((0, 0))
            for size in sizes:
                driver.resize(tuple(map(int, size.split("x"))))
                driver.wait(0.25, frame=0.25)
                driver.screenshot(folder / f"{name}-{seats}-{language}-{size}.jpg")
        finally:
            driver.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=SCREENS, metavar="NAME")
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WIDTHxHEIGHT")
    parser.add_argument("--seats", nargs="+", type=int, default=(2, 8))
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for name, language, seats in tqdm(
        list(product(args.screens, args.languages, args.seats)), disable=None
    ):
        render(name, language, seats, args.sizes, args.out)
    print(f"The pictures are in {args.out}")


if __name__ == "__main__":
    main()
