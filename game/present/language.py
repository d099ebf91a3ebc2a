"""A language, which every function that words something is given as `_`."""

import gettext
from collections.abc import Iterable

from assets import ROOT

DOMAIN = "durak"
LOCALES = ROOT / "locale"
# Each language is named in itself, so that whoever cannot read the current one finds theirs.
LANGUAGES = frozendict(en="English", ru="Русский", fr="Français")


class Language:
    def __init__(self, code: str = "en") -> None:
        self.speak(code)

    def speak(self, code: str) -> None:
        self.code = code
        catalogue = gettext.translation(DOMAIN, LOCALES, [code], fallback=True)
        self._gettext, self.ngettext = catalogue.gettext, catalogue.ngettext
        self.pgettext = catalogue.pgettext

    def __call__(self, message: str) -> str:
        return self._gettext(message)


def first_known(codes: Iterable[str]) -> str:
    """The first of the wanted languages that the game speaks, or English."""
    return next((code for code in codes if code in LANGUAGES), "en")


def N_(message: str) -> str:
    """Mark a string for translation now; pass it to a language when it is shown."""
    return message
