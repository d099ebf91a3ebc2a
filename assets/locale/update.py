"""Gathers the game's strings into each language's `.po` file, and compiles it. Needs Babel.

Name a language's code as the argument to start a new one.
"""

import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from assets import ROOT

DOMAIN = "durak"
FOLDER = ROOT / "locale"
# Babel gives French a third form, for millions, which would leave English showing through.
_PLURALS = {"fr": "nplurals=2; plural=(n > 1);"}


def source_strings() -> Catalog:
    template = Catalog()
    for path, _line, message, notes, context in extract.extract_from_dir(
        ROOT.parent / "game", comment_tags=("Translators:",), strip_comment_tags=True
    ):
        where = [(Path(path).as_posix(), None)]
        template.add(message, locations=where, auto_comments=notes, context=context)  # type: ignore[arg-type]
    return template


def po_path(language: str) -> Path:
    return FOLDER / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(language: str) -> Catalog:
    with po_path(language).open("rb") as file:
        return pofile.read_po(file)


def write(language: str, catalogue: Catalog) -> None:
    catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = ""
    catalogue.revision_date = catalogue.creation_date
    path = po_path(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    with path.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalogue)


def _new(language: str) -> Catalog:
    catalogue = Catalog(language, DOMAIN, "# Durak LAN", "Durak LAN", "1", fuzzy=False)
    if language in _PLURALS:
        catalogue.mime_headers = [("Plural-Forms", _PLURALS[language])]
    return catalogue


def main(new_languages: list[str]) -> None:
    template = source_strings()
    for language in sorted({path.parts[-3] for path in FOLDER.glob("*/*/*.po")} | {*new_languages}):
        catalogue = read(language) if po_path(language).exists() else _new(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(language, catalogue)
        missing = sum(not all(forms(each.string)) for each in catalogue if each.id)
        print(f"{language}: {len(catalogue)} strings, {missing} to translate")


def forms(string: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's singular and plurals, or its only form."""
    return list(string) if isinstance(string, tuple | list) else [string or ""]


if __name__ == "__main__":
    main(sys.argv[1:])
