"""Where the menu's buttons lead. Scenes are imported when first wanted, to open fast."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from engine.record import Record
from game.app import App
from net.saving.saves import Saved
from net.table import Settings


def set_up_solo(app: App) -> None:
    from game.scenes.start.solo import SoloSetUp

    app.push(SoloSetUp(app))


def host(
    app: App,
    settings: Settings | None = None,
    bots: int = 0,
    password: str = "",
    port: int | None = None,
    interface: str | None = None,
) -> None:
    from game.scenes.company.sitting import Sitting
    from game.scenes.setup.table_options import usual_name

    settings = settings or app.settings.hosted_table
    settings = structs.replace(settings, name=settings.name or usual_name(app))
    connection = app.launcher.host(app.profile, settings, bots, password, port, interface)
    Sitting(app, connection).password = password


def browse(app: App) -> None:
    from game.scenes.start.join import JoinScene

    app.push(JoinScene(app))


def resume(app: App, saves: list[Saved], changed: Callable[[], object]) -> None:
    from game.scenes.start.saves import SavesSheet, resume

    if len(saves) == 1:
        resume(app, saves[0])
    else:
        app.open(SavesSheet(app, saves, changed))


def learn(app: App) -> None:
    from game.scenes.play import tutorial

    tutorial.start(app)


def games(app: App) -> None:
    from game.scenes.study.games import GamesScene

    app.push(GamesScene(app))


def puzzles(app: App) -> None:
    from game.scenes.study.puzzles import PuzzlesScene

    app.push(PuzzlesScene(app))


def statistics(app: App) -> None:
    from game.scenes.study.statistics import StatisticsScene

    app.push(StatisticsScene(app))


def review(
    app: App, record: Record, may_play: bool = True, then: Callable[[], object] = lambda: None
) -> None:
    from game.scenes.study.replay import ReplayScene

    app.push(ReplayScene(app, record, may_play, then))


def dropped(app: App, file: str) -> None:
    from game.scenes.study.replay import open_dropped

    open_dropped(app, Path(file))
