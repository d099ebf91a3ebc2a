"""What each charm is worth, and whether dragging a game out pays: `python -m tests.balance`.

Two bots of one level play the same deals, without the solver. The first holds the charm.
"""

import argparse
from collections import Counter
from copy import replace
from random import Random
from statistics import fmean, stdev

from engine.arcade.score import par, standing_of
from engine.bots import LEVELS, choose
from engine.charms import SCORING, Charm
from engine.deal import deal_game
from engine.moves import TAKE
from engine.record import Record
from engine.rules import CLASSIC


def play(level, seed, charms=(), drags=False):
    rules = CLASSIC.with_charms([charms, ()])
    deal = deal_game(rules, 2, Random(f"balance {seed}").randbytes(32), seed % 2)
    world = deal.world()
    public = world.public
    while public.durak is None:
        view = world.view(public.turn)
        # It covers for the points, and then takes the last card so that the game goes on.
        stalls = drags and view.seat == 0 and public.attacks > 1 and public.bouts < par(public)
        is_taking = stalls and TAKE in view.legal()
        world.play(view.seat, TAKE if is_taking else choose(level, view, seed, 0))
    return Record(deal, public.log)


def rescored(record, charm):
    """A charm that only scores changes no move."""
    return replace(record, deal=replace(record.deal, rules=CLASSIC.with_charms([(charm,), ()])))


def results(records):
    """For each game, whether it was escaped, and the points that a run would bank."""
    ends = [record.world().public for record in records]
    return [(end.fate(0), standing_of(end).points[0] * (end.fate(0) == 1)) for end in ends]


def gain(column, own, plain, scale):
    gains = [(mine[column] - base[column]) * scale for mine, base in zip(own, plain, strict=True)]
    return f"{fmean(gains):+6.1f} ±{1.96 * stdev(gains) / len(gains) ** 0.5:4.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--level", choices=LEVELS, default="expert")
    args = parser.parse_args()
    seeds = range(args.games)
    games = [play(args.level, seed) for seed in seeds]
    plain = results(games)
    found = {
        charm: results(
            rescored(games[seed], charm) if charm in SCORING else play(args.level, seed, (charm,))
            for seed in seeds
        )
        for charm in Charm
    }
    best = Counter(max(found, key=lambda charm: found[charm][seed]) for seed in seeds)
    found["dragging"] = results(play(args.level, seed, drags=True) for seed in seeds)
    usual = fmean(points for _, points in plain)
    print(f"With none: {usual:.0f} points a game\n{'':10} escapes, %    points, %   best in")
    for name, own in found.items():
        share = best[name] / args.games
        print(
            f"{name:10} {gain(0, own, plain, 100)} {gain(1, own, plain, 100 / usual)} {share:6.1%}"
        )
    for name, own in ("dragged", found["dragging"]), ("plain", plain):
        print(f"A {name} win: {fmean(points for _, points in own if points):.0f} points")


if __name__ == "__main__":
    main()
