"""After a game against bots, an even match sets their level for the next."""

from copy import replace

from engine.bots.handicap import level_at, next_rung
from engine.record import Record
from game.app import App
from game.present import wording
from game.ui.i18n import _
from net import Session


def even_the_match(app: App, session: Session, record: Record) -> None:
    state, about, settings = session.state, record.about, app.settings
    if not (state.solo and state.table) or about.seat is None or "position" in about.marks:
        return
    table = state.table.settings
    fate = record.world().public.fate(about.seat) or 0
    settings.rung = next_rung(settings.rung, table.level, fate)
    level = level_at(settings.rung)
    settings.solo_table = replace(settings.solo_table, level=level)
    app.save_settings()
    if level != table.level:
        session.configure(replace(table, level=level))
        words = _("The bots' level for the next game: {level}")
        app.toast(words.format(level=wording.level_name(_, level)))
