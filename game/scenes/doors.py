"""Where the menu's buttons lead. Scenes are imported when first wanted, to open fast."""

from collections.abc import Callable
from copy import replace
from pathlib import Path

from game.app import App
from net import Saved, Settings
lazy from engine.record import Record
lazy from game.scenes.company.sitting import Sitting
lazy from game.scenes.play import tutorial
lazy from game.scenes.setup.table_options import usual_name
lazy from game.scenes.start.join import JoinScene
lazy from game.scenes.start.saves import SavesSheet, take_up
lazy from game.scenes.start.solo import SoloSetUp
lazy from game.scenes.study.games import GamesScene
lazy from game.scenes.study.puzzles import PuzzlesScene
lazy from game.scenes.study.replay import ReplayScene, open_dropped
lazy from game.scenes.study.statistics import StatisticsScene


def set_up_solo(app: App) -> None:
    app.push(SoloSetUp(app))


def host(
    app: App,
    settings: Settings | None = None,
    bots: int = 0,
    password: str = "",
    port: int | None = None,
    interface: str | None = None,
) -> None:
    settings = settings or app.settings.hosted_table
    settings = replace(settings, name=settings.name or usual_name(app))
    session = app.launcher.host(app.profile, settings, bots, password, port, interface)
    Sitting(app, session).password = password


def browse(app: App) -> None:
    app.push(JoinScene(app))


def resume(app: App, saves: list[Saved], changed: Callable[[], object]) -> None:
    if len(saves) == 1:
        take_up(app, saves[0])
    else:
        app.open(SavesSheet(app, saves, changed))


def learn(app: App) -> None:
    tutorial.start(app)


def games(app: App) -> None:
    app.push(GamesScene(app))


def puzzles(app: App) -> None:
    app.push(PuzzlesScene(app))


def statistics(app: App) -> None:
    app.push(StatisticsScene(app))


def review(
    app: App, record: Record, may_play: bool = True, then: Callable[[], object] = lambda: None
) -> None:
    app.push(ReplayScene(app, record, may_play, then))


def dropped(app: App, file: str) -> None:
    open_dropped(app, Path(file))
