"""A run under way, saved at every move. The daily run has a file of its own."""

import secrets
from copy import replace
from datetime import date
from typing import NamedTuple

from engine.arcade import ROADS, SEEDS, STAGES
from engine.arcade.feats import Feat, feats_of
from engine.arcade.run import LIVES, Phase, Run
from engine.charms import Charm
from engine.public import Play
from engine.record import Record, read_record, write_record
from game.store.arcade_book import ArcadeBook, HighScore, Honours
from game.store.home import StoredFile, Trouble, Versioned, home


class _Kept(Versioned):
    run: Run | None = None
    id: str = ""
    day: date | None = None  # of a daily run
    game: str = ""  # the record of the game under way

    def __post_init__(self) -> None:
        if self.run and not _is_possible(self.run):
            raise ValueError("no such run")


class Milestone(NamedTuple):
    """What a game has done to a run."""

    before: Run
    after: Run
    feats: list[Feat]  # that are new


class Journey(StoredFile[_Kept]):
    def __init__(self, book: ArcadeBook, is_daily: bool) -> None:
        super().__init__(home() / ("daily-run.json" if is_daily else "run.json"), _Kept)
        self.book, self.is_daily = book, is_daily
        self._kept = self._on_disk = self.read(_Kept(), _check_game)

    @property
    def is_under_way(self) -> bool:
        return self._kept.run is not None and self._kept.run.phase is not Phase.OVER

    @property
    def day(self) -> date | None:
        return self._kept.day

    @property
    def run(self) -> Run:
        assert self._kept.run
        return self._kept.run

    @property
    def game(self) -> Record:
        """The stage's game, as far as it has gone."""
        text = self._kept.game
        return read_record(text.encode()) if text else Record(self.run.deal)

    @property
    def entry(self) -> HighScore | None:
        """Its place in the top ten, if it has one."""
        return next((each for each in self.book.honours.top if each.run == self._kept.id), None)

    def begin(self, run: Run, name: str, day: date | None = None) -> None:
        """A run that is given up for it keeps its score."""
        if self.is_under_way:
            self.sign(name)
        self._save(_Kept(run=run, id=secrets.token_hex(8), day=day))

    def enter(self, fork: int) -> None:
        self._save(replace(self._kept, run=self.run.entered(fork)))

    def pick(self, charm: Charm | None, dropped: Charm | None) -> None:
        self._save(replace(self._kept, run=self.run.picked(charm, dropped)))

    def note(self, game: Record, moves: tuple[Play, ...]) -> None:
        self._save(replace(self._kept, game=write_record(replace(game, moves=moves)).decode()))

    def finish(self, game: Record, name: str) -> Milestone:
        """The book is written first, and writing it twice changes nothing."""
        before, known, day = self.run, self.book.honours.feats, self.day
        run = before.played(game.world().public)

        def honour(honours: Honours) -> Honours:
            days = honours.days | ({day: run.stage} if day else {})
            roads = max(honours.roads, min(run.road + run.is_cleared, ROADS))
            honours = replace(honours, days=days, roads=roads)
            honours = honours.with_feats(
                sorted(feats_of(game, run, honours.streak(day) if day else 0))
            )
            return (
                honours.with_score(self._score(run, name))
                if run.phase is Phase.OVER and run.score
                else honours
            )

        self.book.change(honour)
        self._save(replace(self._kept, run=run, game=""))
        return Milestone(
            before, run, [each for each in self.book.honours.feats if each not in known]
        )

    def sign(self, name: str) -> None:
        if self.run.score:
            self.book.change(lambda honours: honours.with_score(self._score(self.run, name)))

    def _score(self, run: Run, name: str) -> HighScore:
        return HighScore(self._kept.id, name, run.score, run.road, run.stage, run.seed)

    def _save(self, kept: _Kept) -> None:
        """If another window has gone on with this run, that one's stands."""
        self._kept, known = kept, self._on_disk
        if written := self.update(known, lambda stored: kept if stored == known else stored):
            if written is kept:
                self._on_disk = kept
            else:
                self.trouble = Trouble("elsewhere", self.path)


def _is_possible(run: Run) -> bool:
    is_in_range = 1 <= run.road <= ROADS and 0 <= run.seed < SEEDS and 0 <= run.lives <= LIVES
    if not (is_in_range and 0 <= run.stage <= len(run.path) <= min(run.stage + 1, STAGES)):
        return False
    if not all(
        fork in range(len(stage)) for fork, stage in zip(run.path, run.stages, strict=False)
    ):
        return False
    forms = len(run.encounter.forms) if len(run.path) > run.stage else 1
    return (
        len(run.charms) <= run.slots
        and 0 <= run.wins < forms
        and (bool(run.path) or run.lives == LIVES)
    )


def _check_game(kept: _Kept) -> None:
    if kept.game:
        charms = read_record(kept.game.encode()).deal.rules.charms
        if (
            not kept.run
            or kept.run.phase is not Phase.PLAYING
            or len(charms) != kept.run.encounter.seats
        ):
            raise ValueError("the game is not this run's")
