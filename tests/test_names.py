"""One word means one thing."""

import re
from collections import Counter

from assets import ROOT


def test_no_two_classes_share_a_name():
    files = [
        f
        for part in ("assets", "engine", "game", "net")
        for f in (ROOT.parent / part).rglob("*.py")
    ]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    names = Counter(re.findall(r"^class (\w+)", text, re.MULTILINE))
    assert names["Public"] == 1
    assert [name for name, count in names.items() if count > 1] == []
