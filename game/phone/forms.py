"""What a phone is shown before it has a seat, and while it has no connection."""

from collections.abc import Sequence

from engine.bots.characters import CHARACTERS
from game.phone import urls
from game.present import wording
from game.present.language import Language
from net import Player, Table, limits


def link_words(_: Language) -> dict[str, str]:
    return {
        "offline": _("The connection is lost. Reconnecting…"),
        "elsewhere": _("Your seat is open in another tab."),
        "resume": _("Play here"),
        "asking": _("Waiting for the host to agree…"),
    }


def code_form(_: Language) -> dict[str, object]:
    return {
        "logo": _logo(_),
        "title": _("Type the code from the host's screen"),
        "code": _("Code"),
        "submit": _("OK"),
    }


def seat_form(_: Language, table: Table, lost: Sequence[Player]) -> dict[str, object]:
    taken = {player.avatar for player in table.everyone}
    faces = [
        {"picture": urls.avatar(at), "words": wording.character_name(_, name), "taken": at in taken}
        for at, name in enumerate(CHARACTERS)
    ]
    claims = [
        {"player": each.id, "words": _("I was playing as {name}").format(name=each.name)}
        for each in lost
    ]
    return {
        "logo": _logo(_),
        "title": table.settings.name,
        "submit": _("Sit down"),
        "seat": {
            "name": _("Your name"),
            "longest": limits.NAME_LENGTH,
            "faces": faces,
            "password": _("Password") if table.padlock else "",
            "watch": _("Only watch"),
            "claims": claims,
        },
    }


def _logo(_: Language) -> str:
    return urls.picture("logo-ru" if _.code == "ru" else "logo")
