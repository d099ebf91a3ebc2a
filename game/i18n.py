"""The player's language: every string that the window shows passes through here."""

import gettext
from collections.abc import Iterable

from assets import ROOT

DOMAIN = "durak"
LOCALES = ROOT / "locale"
# Each language is named in itself, so that whoever cannot read the current one finds theirs.
LANGUAGES = {"en": "English", "ru": "Русский", "fr": "Français"}

_language = "en"
_catalogue = gettext.NullTranslations()


def language() -> str:
    """The code of the language in use."""
    return _language


def set_language(code: str) -> None:
    global _language, _catalogue
    _language = code
    _catalogue = gettext.translation(DOMAIN, LOCALES, [code], fallback=True)


def first_known(codes: Iterable[str]) -> str:
    """The first of the wanted languages that the game speaks, or English."""
    return next((code for code in codes if code in LANGUAGES), "en")


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a string for translation now; pass it to `_` when it is shown."""
    return message
