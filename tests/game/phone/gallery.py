"""Pictures of the phone page in each size and language: `python -m tests.game.phone.gallery`."""

import os
import random
import tempfile
from itertools import count
from pathlib import Path

from engine.bots.casual import casual_move
from tests.game.phone.house import SIDEWAYS, SMALL, TABLET, UPRIGHT, House, chromium
from tests.game.phone.pocket import Pocket, rigged
from tests.net.party import Party
from tests.notation import record

OUT = Path("gallery")
PHONES = ((UPRIGHT, "ru"), (SMALL, "fr"), (SIDEWAYS, "en"), (TABLET, "en"))
SHOW = """async frame => {
  const [table, pane, effects] = await Promise.all(
    ["table", "pane", "effects"].map(name => import(`/${name}.js`)));
  document.getElementById("door").hidden = true;
  for (const each of document.querySelectorAll("#toasts p, #effects p")) each.remove();
  table.showTable(frame);
  pane.showPane(frame.pane);
  pane.showBanner(frame.banner);
  effects.playEffects(frame.effects);
}"""


def frames(party, language):
    """Each with its name."""
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "SHDC"]
    random.Random(1).shuffle(deck)
    hands = [deck[3 * seat : 3 * seat + 3] for seat in range(7)]
    hands.insert(1, deck[21:46])
    start = record(
        *map(" ".join, hands),
        talon=" ".join(deck[46:]),
        trump=deck[-1][1],
        rules={"deck": 52, "transfer": "lay"},
    )
    table, phone = rigged(party, start, language, rules=start.deal.rules, hints=True)
    table.play(f"0: attack {hands[0][0]}")
    yield "crowd", phone.wait()
    for pane in "menu", "chat", "rules":
        table.host.say("Чур, я не дурак!")
        phone.handset.open(pane)
        yield pane, phone.wait()

    start = record(
        "9C 8D JD QC AS 6S", "7S 8S KH TD TC AH", lead=1, talon="6C 7C 6H", rules={"cheating": True}
    )
    table, phone = rigged(party, start, language, rules=start.deal.rules)
    phone.do("tap", card="7S")
    table.play("0: cover 7S 9C")
    yield "duel", phone.wait()
    phone.handset.controller.toggle_accusing()
    phone.do("put", target="9C")
    caught = phone.wait(1.9)
    yield (
        "caught",
        caught | {"effects": [each for one in phone.frames[-6:] for each in one["effects"]]},
    )

    table = party(people=1, seats=4, arcade=3)
    table.host.ask_for_seat(False)
    phone = Pocket(table, language=language)
    table.start()
    while not table.host.table.games:
        if (view := phone.handset.controller.view) and view.public.turn == view.seat:
            phone.handset.controller.make(
                view.legal()[0] if view.public.table else casual_move(view)
            )
            if view.public.bouts == 2:
                yield "arcade", phone.frames[-1]
        phone.wait(1)
    yield "result", phone.wait(8)
    phone.handset.open("charms")
    phone.do("push", button="")
    yield "charms", phone.wait()


def main():
    OUT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["DURAK_HOME"], folders = home, count()
        house = House(Path(home), browser).host()

        def party(**options):
            return Party(Path(home) / str(next(folders)), **options)

        for size, language in PHONES:
            page = house.phone(size, language).page
            page.wait_for_selector("#door form")
            for name, frame in dict(frames(party, language)).items():
                page.evaluate(SHOW, frame)
                page.wait_for_timeout(450)
                page.screenshot(path=OUT / f"phone-{name}-{size[0]}-{language}.png")
        house.close()
    print(f"The pictures are in {OUT}")


if __name__ == "__main__":
    main()
