"""The player's words for hints, grades and kept games."""

from engine.cards import Seat
from engine.moves import Kind, Move
from engine.study.hints import Hint, Reason
from engine.study.review import ERRORS, Grade, Judgement
from game.present import wording
from game.present.language import N_, Language
from game.store.archive import Entry, Person
from game.store.puzzle_book import Puzzle

_ADVICE = {
    Kind.ATTACK: N_("Play what is marked"),
    Kind.COVER: N_("Cover as marked"),
    Kind.TAKE: N_("Take the cards"),
    Kind.DONE: N_("Say Done"),
    Kind.TRANSFER: N_("Pass the attack on"),
    Kind.SHOW: N_("Show the marked trump"),
    Kind.SWAP: N_("Swap the trump"),
    Kind.DECLINE: N_("Decline the lead"),
    Kind.CATCH: N_("Catch the marked card"),
}
_INSTEAD = {
    Kind.ATTACK: N_("It was better to play what is marked"),
    Kind.COVER: N_("It was better to cover as marked"),
    Kind.TAKE: N_("It was better to take"),
    Kind.DONE: N_("It was better to say Done"),
    Kind.TRANSFER: N_("It was better to pass the attack on"),
    Kind.SHOW: N_("It was better to show the marked trump"),
    Kind.SWAP: N_("It was better to swap the trump"),
    Kind.DECLINE: N_("It was better to decline the lead"),
    Kind.CATCH: N_("It was better to catch the marked card"),
}
REASONS = {
    Reason.WINS: N_("it wins against any reply"),
    Reason.DRAWS: N_("it holds the draw, and nothing wins"),
    Reason.LAST_HOPE: N_("only a slip can save you now"),
    Reason.LAST_CARDS: N_("it empties your hand"),
    Reason.UNBEATABLE: N_("the defender cannot cover it"),
    Reason.PAIR: N_("you hold several of that rank to get rid of"),
    Reason.CHEAPEST_LEAD: N_("it is your cheapest card"),
    Reason.TAKEN_ANYWAY: N_("the defender has to pick it up"),
    Reason.SPARE_CARD: N_("it is a chance to lose a low card"),
    Reason.RANK_ON_TABLE: N_("it puts no new rank on the table"),
    Reason.ONLY_COVER: N_("no other card of yours beats it"),
    Reason.CHEAPEST_COVER: N_("it is the cheapest card that will do"),
    Reason.CANNOT_COVER: N_("you cannot cover the whole attack"),
    Reason.COVER_COSTS_TRUMP: N_("covering would cost you a trump"),
    Reason.NOTHING_TO_ADD: N_("you have nothing to throw in"),
    Reason.KEEP_TRUMPS: N_("your trumps are worth keeping"),
    Reason.KEEP_HIGH_CARDS: N_("your high cards are worth keeping"),
    Reason.PASS_IT_ON: N_("the next player has to defend instead"),
    Reason.FREE_PASS: N_("the attack moves on, and you keep the card"),
    Reason.BETTER_TRUMP: N_("you get a higher trump for nothing"),
}
GRADES = {
    Grade.BEST: N_("Best move"),
    Grade.GOOD: N_("Good move"),
    Grade.ONLY_MOVE: N_("The only move"),
    Grade.INACCURACY: N_("Inaccuracy"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
    Grade.REPRIEVE: N_("The opponent slips"),
}
# By the chances before and after, in a solved endgame.
_SOLVED = {
    (1, 1): N_("The endgame is won, against any play."),
    (0.5, 0.5): N_("With best play, the endgame is a draw."),
    (0, 0): N_("The endgame is lost, unless the opponent slips."),
    (1, 0.5): N_("A won endgame is now only a draw."),
    (1, 0): N_("A won endgame is now lost."),
    (0.5, 0): N_("A drawn endgame is now lost."),
    (0, 0.5): N_("A lost endgame is now a draw."),
    (0, 1): N_("A lost endgame is now won."),
    (0.5, 1): N_("A drawn endgame is now won."),
}
PUZZLE_GRADES = {
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "fiendish": N_("Fiendish"),
}
MARKS = {
    "arcade": N_("Arcade"),
    "hints": N_("With hints"),
    "undo": N_("With undo"),
    "takeback": N_("With a takeback"),
    "recovered": N_("Recovered"),
    "rewound": N_("Played over again"),
    "weakened": N_("With a weaker bot's move"),
    "position": N_("From a position"),
}


def hint_line(_: Language, hint: Hint) -> str:
    advice = _(_ADVICE[hint.move.kind])
    if hint.reason is None:
        return advice
    return _("{advice}: {reason}").format(advice=advice, reason=_(REASONS[hint.reason]))


def instead(_: Language, better: Move) -> str:
    return _(_INSTEAD[better.kind])


def thinking_failed(_: Language) -> str:
    return _("The analysis stopped unexpectedly.")


def percent(_: Language, share: float) -> str:
    return _("{number}%").format(number=round(share * 100))


def verdict(_: Language, judgement: Judgement) -> str:
    if judgement.exact:
        return _(_SOLVED[judgement.before, judgement.after])
    if judgement.grade not in ERRORS:
        return chance(_, judgement.after)
    words = _("The chance of escaping falls from {before} to {after}.")
    return words.format(before=percent(_, judgement.before), after=percent(_, judgement.after))


def chance(_: Language, share: float) -> str:
    """An estimate never claims to be certain."""
    rounded = percent(_, min(max(share, 0.01), 0.99))
    return _("The chance of escaping is about {chance}.").format(chance=rounded)


def fate(_: Language, share: float, name: str) -> str:
    if share == 0.5:
        return _("A draw: nobody is the durak")
    return (_("{name} has escaped!") if share else _("{name} is the durak!")).format(name=name)


def name_of(_: Language, person: Person, seat: Seat) -> str:
    if not person.name:
        return _("Player {number}").format(number=seat + 1)
    return wording.character_name(_, person.name) if person.level else person.name


def ending(_: Language, players: tuple[Person, ...], durak: tuple[Seat, ...] | None) -> str:
    if durak is None:
        return _("Unfinished")
    if not durak:
        return _("A draw")
    name = name_of(_, players[durak[0]], durak[0])
    words = _("Durak: {name}") if len(durak) == 1 else _("Durak: the team of {name}")
    return words.format(name=name)


def own_ending(_: Language, entry: Entry) -> tuple[str, str]:
    """The result for the player, and a smaller line to go under it."""
    result = ending(_, entry.players, entry.durak)
    if not entry.durak:
        return result, ""
    if entry.seat in entry.durak:
        detail = _("With epaulettes") if entry.epaulettes else ""
        return _("You were the durak"), _("You gave up") if entry.gave_up else detail
    return _("You watched") if entry.seat is None else _("You escaped"), result


def puzzle_title(_: Language, puzzle: Puzzle) -> str:
    if not puzzle.grade:
        return _("From your game")
    return f"{_(PUZZLE_GRADES[puzzle.grade])} · {puzzle.number}"
