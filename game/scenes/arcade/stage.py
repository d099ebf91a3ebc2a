"""A run's stage at the table."""

from collections.abc import Iterator
from copy import replace

from engine.arcade import STAGES
from engine.arcade.run import LIVES
from game.app.page import Sheet
from game.art import pictures
from game.present import arcade_words, wording
from game.present.commands import Command
from game.present.controller import Controller
from game.scenes.arcade import parts
from game.scenes.arcade.tally import TallySheet
from game.scenes.play.mode import Mode
from game.scenes.sitting.sitting import Sitting, keep_record
from game.store.journey import Journey, Milestone
from game.table import signs
from game.table.canvas import Stamp, centred
from game.table.layout import PLATES
from game.ui import theme
from game.ui.i18n import _
from net import BotSpec, Dealt, Ended, Event, GameSpec, Moved, Player, Settings

_PACE = 0.7


def stage_spec(journey: Journey) -> GameSpec:
    encounter = journey.run.encounter
    bots = [BotSpec(character, encounter.level) for character in encounter.characters]
    return GameSpec(Settings(pace=_PACE), bots, position=journey.game, keep=False)


class StageMode(Mode):
    """Each move is saved before it is shown."""

    aids = (Command.LOG,)

    def __init__(self, journey: Journey, sitting: Sitting, controller: Controller) -> None:
        super().__init__(sitting, controller)
        self.journey, self.run, self._game = journey, journey.run, journey.game
        self.piece = "boss" if self.run.encounter.is_boss else "table"
        self._milestone: Milestone | None = None
        self._has_complained = False

    def shows_deal(self, dealt: Dealt) -> bool:
        return not dealt.public.log

    def banked(self, player: Player) -> int | None:
        return None

    def receive(self, event: Event) -> None:
        journey = self.journey
        if isinstance(event, Moved):
            journey.note(self._game, event.public.log)
        elif isinstance(event, Ended):
            record = replace(event.record, about=replace(event.record.about, marks=("arcade",)))
            self._milestone = journey.finish(record, self.app.profile.name)
            keep_record(self.app, record)
        if (trouble := journey.trouble or journey.book.trouble) and not self._has_complained:
            self._has_complained = True
            self.app.toast(wording.trouble(_, trouble), alarm=True)

    def notes(self) -> Iterator[Stamp]:
        run, unit, right = self.run, self.app.scale, self.app.size[0]
        for life in range(LIVES):
            colour = parts.HEART if life < run.lives else parts.LOST_HEART
            heart = pictures.icon("heart", round(34 * unit), colour)
            yield centred(PLATES, heart, ((88 + 38 * life) * unit, 34 * unit))
        stage = _("Stage {stage} of {all}").format(stage=run.stage + 1, all=STAGES)
        twists = (_(arcade_words.TWISTS[twist].name) for twist in run.encounter.twists)
        for row, words in enumerate((stage, *twists)):
            pill = signs.pill(words, signs.SHADE, theme.TINY, unit, "dice" if row else None, 200)
            yield Stamp(
                PLATES, pill, round(right - 12 * unit - pill.width), round((68 + 30 * row) * unit)
            )

    def result(self, ended: Ended) -> Sheet:
        assert self._milestone
        return TallySheet(self.app, self._milestone, ended.record, self.sitting.close)
