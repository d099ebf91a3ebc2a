"""The one place that knows every scene. Each is imported when first wanted, to open fast."""

from collections.abc import Callable, Sequence
from copy import replace
from functools import partial
from pathlib import Path

from game.app import App
from game.scenes.start.menu import Menu
from game.ui.i18n import _
lazy from engine.charms import MOST_CHARMS
lazy from engine.record import Record
lazy from game.app.dialog import Dialog, Prompt
lazy from game.present import wording
lazy from game.present.controller import Controller
lazy from game.scenes.arcade.achievements import Achievements
lazy from game.scenes.arcade.demonstration import Demonstration
lazy from game.scenes.arcade.ending import RunOver
lazy from game.scenes.arcade.hall import Hall
lazy from game.scenes.arcade.picking import PickSheet
lazy from game.scenes.arcade.podium import Podium
lazy from game.scenes.arcade.road import RoadScene
lazy from game.scenes.arcade.stage import StageMode, stage_spec
lazy from game.scenes.company.chat import ChatSheet
lazy from game.scenes.company.evening import EveningSheet
lazy from game.scenes.company.invitation import InvitationSheet
lazy from game.scenes.company.table_menu import TableMenu
lazy from game.scenes.play.mode import Mode
lazy from game.scenes.play.puzzle import PuzzleMode, puzzle_spec
lazy from game.scenes.play.retry import RetryMode, TurningPoint, retry_spec
lazy from game.scenes.play.rush import RushMode, Sprint
lazy from game.scenes.play.table import TableScene
lazy from game.scenes.play.tutorial import TutorialMode, tutorial_spec
lazy from game.scenes.setup.lobby import Lobby
lazy from game.scenes.setup.people import PeopleSheet
lazy from game.scenes.setup.rules_sheet import RulesSheet
lazy from game.scenes.setup.solo import SoloSetUp
lazy from game.scenes.setup.table_options import HostSheet, usual_name
lazy from game.scenes.sitting.sitting import Sitting
lazy from game.scenes.start.introduction import Introduction
lazy from game.scenes.start.join import JoinScene
lazy from game.scenes.start.keyboard import KeyboardSheet
lazy from game.scenes.start.saves import SavesSheet
lazy from game.scenes.start.settings_sheet import SettingsSheet
lazy from game.scenes.study.coach import CoachScene
lazy from game.scenes.study.games import GamesScene
lazy from game.scenes.study.puzzles import PuzzlesScene
lazy from game.scenes.study.replay import ReplayScene
lazy from game.scenes.study.rush_sheet import RushSheet
lazy from game.scenes.study.statistics import StatisticsScene
lazy from game.store import archive
lazy from game.store.journey import Journey
lazy from game.store.ladder import RushScore
lazy from game.store.puzzle_book import Puzzle
lazy from game.ui.field import TextField
lazy from net import Advert, GameSpec, Saved, Session, Settings, Table, limits


class Router:
    """An app's `Routes`."""

    # The latest of each.
    sitting: Sitting
    hall: Hall

    def __init__(self, app: App) -> None:
        self.app, app.go = app, self

    def menu(self) -> None:
        self.app.push(Menu(self.app))

    def settings(self) -> None:
        self.app.open(SettingsSheet(self.app))

    def keyboard(self, field: TextField, changed: Callable[[], object]) -> None:
        self.app.open(KeyboardSheet(self.app, field, changed))

    def demonstration(self) -> None:
        self.app.push(Demonstration(self.app))

    def arcade(self) -> None:
        self.hall = Hall(self.app)
        self.app.push(self.hall)

    def achievements(self) -> None:
        self.app.push(Achievements(self.app))

    def road(self, journey: Journey) -> None:
        self.app.push(RoadScene(self.app, journey), self.app.scenes.index(self.hall) + 1)

    def stage(self, journey: Journey) -> None:
        session = self.app.launcher.solo(self.app.profile, stage_spec(journey))
        self.sit(session, mode=partial(StageMode, journey))

    def run_over(self, journey: Journey) -> None:
        def again() -> None:
            self.app.pop()
            self.hall.new_run()

        self.app.push(RunOver(self.app, journey, again), self.app.scenes.index(self.hall) + 1)

    def solo_set_up(self) -> None:
        self.app.push(SoloSetUp(self.app))

    def tutorial(self) -> None:
        self.sit(self.app.launcher.solo(self.app.profile, tutorial_spec()), mode=TutorialMode)

    def play(self, spec: GameSpec, home: int | None = None) -> None:
        self.sit(self.app.launcher.solo(self.app.profile, spec), home)

    def introduce(self, then: Callable[[], object]) -> None:
        """A player who has no name yet is asked for one first."""
        if self.app.alias or self.app.settings.name:
            then()
        else:
            self.app.open(Introduction(self.app, then))

    def evening(self, table: Table, last_words: str) -> None:
        self.app.open(EveningSheet(self.app, table, last_words))

    def host(
        self,
        settings: Settings | None = None,
        bots: int = 0,
        password: str = "",
        port: int | None = None,
    ) -> None:
        app, settings = self.app, settings or self.app.settings.hosted_table
        settings = replace(settings, name=settings.name or usual_name(app))
        self.sit(app.launcher.host(app.profile, settings, bots, password, port))
        self.sitting.password = password

    def nearby_tables(self, watch: bool = False, password: str = "", eager: bool = False) -> None:
        self.app.push(JoinScene(self.app, watch, password, eager))

    def join(self, where: Advert | str, watch: bool = False, password: str = "") -> None:
        """Sit down at a table, asking for its password if it turns out to want one."""
        app = self.app

        def ask_password() -> None:
            words = (
                _("That password is wrong.") if password else _("That table needs its password.")
            )
            again = partial(self.join, where, watch)
            app.open(Prompt(app, _("Password"), words, again, limits.PASSWORD_LENGTH, secret=True))

        if isinstance(where, Advert) and where.locked and not password:
            ask_password()
        else:
            self.sit(app.launcher.join(app.profile, where, password, watch), home=1)
            self.sitting.ask_password = ask_password

    def saves(self, changed: Callable[[], object]) -> None:
        self.app.open(SavesSheet(self.app, changed))

    def resume(self, saved: Saved) -> None:
        self.sit(self.app.launcher.resume(saved, self.app.profile))

    def games(self) -> None:
        self.app.push(GamesScene(self.app))

    def statistics(self) -> None:
        self.app.push(StatisticsScene(self.app))

    def coach(self) -> None:
        self.app.push(CoachScene(self.app))

    def retry(self, points: Sequence[TurningPoint], at: int = 0) -> None:
        session = self.app.launcher.solo(self.app.profile, retry_spec(points[at]))
        self.sit(session, mode=partial(RetryMode, points, at))

    def rush_sheet(self, score: RushScore | None = None) -> None:
        self.app.open(RushSheet(self.app, score))

    def rush(self, sprint: Sprint | None = None) -> None:
        sprint = sprint or Sprint()
        session = self.app.launcher.solo(self.app.profile, sprint.next_spec())
        self.sit(
            session, mode=partial(RushMode, sprint, partial(self.rush, sprint), self.rush_sheet)
        )

    def puzzles(self) -> None:
        self.app.push(PuzzlesScene(self.app))

    def puzzle(self, puzzle: Puzzle, retry: Record | None = None) -> None:
        """`retry` is the puzzle with the good moves of an earlier try."""
        session = self.app.launcher.solo(self.app.profile, puzzle_spec(puzzle, retry))
        self.sit(session, mode=partial(PuzzleMode, puzzle, retry is not None))

    def review(
        self, record: Record, may_play: bool = True, then: Callable[[], object] = lambda: None
    ) -> None:
        self.app.push(ReplayScene(self.app, record, may_play, then))

    def open_record(self, path: Path) -> archive.Damage | None:
        """Show the record, or say why it cannot be shown and return that."""
        app, record = self.app, archive.load(path)
        if isinstance(record, archive.Damage):
            words = f"{record.name}\n{wording.error_words(_, record.error)}"
            app.open(Dialog(app, _("This record cannot be read"), words))
            return record
        app.unwind(len(app.scenes) - isinstance(app.scene, ReplayScene))
        self.review(record)
        return None

    def dropped_record(self, path: Path) -> None:
        # Only a sitting floats a layer, and a slip of the hand must not hide a game under way.
        if self.app.layers:
            self.app.toast(_("Leave the table first, and then drop the record again."))
        else:
            self.open_record(path)

    def table_menu(self) -> None:
        self.app.open(TableMenu(self.app, self.sitting))

    def table_settings(self) -> None:
        self.app.open(HostSheet(self.sitting))

    def invite_phones(self) -> None:
        self.app.open(InvitationSheet(self.sitting))

    def people(self) -> None:
        self.app.open(PeopleSheet(self.app, self.sitting.session))

    def rules(self) -> None:
        self.app.open(RulesSheet(self.app, self.sitting.session))

    def chat(self) -> None:
        self.app.open(ChatSheet(self.app, self.sitting))

    def pick_charm(self) -> None:
        session = self.sitting.session
        if (row := session.state.score) and row.offer:
            self.app.open(
                PickSheet(self.app, row.offer, row.charms, MOST_CHARMS, session.pick_charm)
            )

    def podium(self) -> None:
        if table := self.sitting.session.state.table:
            self.app.open(Podium(self.app, table))

    def sit(
        self,
        session: Session,
        home: int | None = None,
        mode: Callable[[Sitting, Controller], Mode] | None = None,
    ) -> None:
        """Show a session's lobby and games above the first `home` scenes."""
        self.sitting = Sitting(
            self.app,
            session,
            lambda sitting: Lobby(sitting),
            lambda sitting: TableScene(sitting, mode or Mode),
            home,
        )
