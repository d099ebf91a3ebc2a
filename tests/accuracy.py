"""The review's accuracy for each level, in games against `expert`: `python -m tests.accuracy`."""

import argparse
from collections import Counter
from functools import partial
from random import Random
from statistics import fmean, stdev

from engine.bots import LEVELS, choose
from engine.deal import deal_game
from engine.record import Record
from engine.rules import CLASSIC
from engine.study.faults import report


def reviewed(level, seed):
    deal = deal_game(CLASSIC, 2, Random(f"accuracy {seed}").randbytes(32), seed % 2)
    world, rng = deal.world(), Random(seed)
    while (public := world.public).durak is None:
        player = "expert" if public.turn else level
        world.play(public.turn, choose(player, world.view(public.turn), rng.getrandbits(32), 0.15))
    return report(Record(deal, public.log), 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    for level in LEVELS:
        reports = list(map(partial(reviewed, level), range(parser.parse_args().games)))
        shares = [each.accuracy * 100 for each in reports if each.accuracy is not None]
        error = 1.96 * stdev(shares) / len(shares) ** 0.5
        faults = Counter(str(fault) for each in reports for fault in each.faults)
        print(f"{level}: {fmean(shares):.1f}% ±{error:.1f}; {faults.most_common()}", flush=True)


if __name__ == "__main__":
    main()
