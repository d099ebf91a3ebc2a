"""One way of answering a question or a notice."""

from collections.abc import Callable
from typing import NamedTuple


class Answer(NamedTuple):
    words: str
    action: Callable[[], object] = lambda: None
