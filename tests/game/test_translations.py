import gettext
from functools import partial
from string import Formatter

import pytest

from assets.locale import update
from engine.bots import LEVELS
from engine.bots.characters import CHARACTERS
from engine.rules import CHOICES, PRESETS
from game.present import cues as table_words
from game.present import rule_words, study_words, wording
from game.present.language import DOMAIN, LANGUAGES, LOCALES, first_known
from game.ui import fonts, text, theme
from game.ui.i18n import _
from net.protocol.reasons import Cause, Emote, News

FOREIGN = [code for code in LANGUAGES if code != "en"]
PROMPT_ROOM = 790
ADVICE = "run `python -m assets.locale.update`, translate what it adds, and run it again"


@pytest.fixture(scope="module")
def source():
    return [message for message in update.source_strings() if message.id]


@pytest.fixture(params=FOREIGN)
def language(request):
    _.speak(request.param)
    yield request.param
    _.speak("en")


def placeholders(words):
    return {name for _, name, _, _ in Formatter().parse(words) if name}


def test_every_string_is_translated_with_its_placeholders(source, language):
    catalogue = update.read(language)
    for message in source:
        english = update.forms(message.id)
        entry = catalogue.get(english[0], message.context)
        assert entry, f"{english[0]!r} is new: {ADVICE}"
        forms = update.forms(entry.string)
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1)
        for form in forms:
            assert form, f"{english[0]!r} has no translation"
            assert placeholders(form) == placeholders(english[-1]), form


def test_the_compiled_catalogue_says_what_its_source_says(language):
    compiled = gettext.translation(DOMAIN, LOCALES, [language])
    for message in update.read(language):
        if message.pluralizable:
            assert compiled.ngettext(*message.id, 1) == message.string[0], ADVICE
        elif message.context:
            assert compiled.pgettext(message.context, message.id) == message.string, ADVICE
        elif message.id:
            assert compiled.gettext(message.id) == message.string, ADVICE


def test_the_fonts_have_every_letter(driver, language):
    messages = [message for message in update.read(language) if message.id]
    letters = {
        c for each in messages for c in "".join(update.forms(each.id) + update.forms(each.string))
    }
    letters -= set("\n \xa0")  # One face draws a missing letter as a space.
    for face, file in fonts._FILES.items():
        assert not [c for c in letters if not fonts._has(file, c)], face
        assert not fonts._has(file, "漢")


def test_every_refusal_and_hint_fits_the_tables_prompt(driver, language):
    """Few of them are on any staged screen."""
    lines = [_(reason) for reason in table_words.REASONS.values()]
    lines += [f"{_('Show the marked trump')} : {_(why)}" for why in study_words.REASONS.values()]
    assert max(text.width(line, theme.BODY, "bold") for line in lines) < PROMPT_ROOM


def test_russian_has_three_plurals_and_french_counts_zero_as_one():
    _.speak("ru")
    russian = [wording.duration(_, seconds) for seconds in (21, 4, 12)]
    _.speak("fr")
    french = [wording.duration(_, seconds) for seconds in (0, 2)]
    _.speak("en")
    assert russian == ["21 секунда", "4 секунды", "12 секунд"]
    assert french == ["0 seconde", "2 secondes"]


def test_the_systems_language_is_the_default_if_the_game_speaks_it():
    assert first_known(["", "xx", "fr", "ru"]) == "fr"
    assert first_known(["", "xx"]) == "en"


def test_every_value_that_the_window_may_be_given_has_words():
    assert all(map(partial(wording.cause, _), Cause))
    assert all(map(partial(wording.news, _), News))
    assert all(map(partial(wording.emote_words, _), Emote))
    assert all(map(partial(wording.level_line, _), LEVELS))
    assert tuple(map(partial(wording.character_name, _), CHARACTERS)) == CHARACTERS
    assert rule_words.PRESETS.keys() == PRESETS.keys()
    worded = {name: set(option.values) for name, option in rule_words.OPTIONS.items()}
    assert worded == {name: set(values) for name, values in CHOICES.items()}
