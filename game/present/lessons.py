"""What the first game teaches, and at which moment."""

from collections.abc import Iterator
from enum import Enum

from engine.cards import Seat, suit_of
from engine.moves import DONE, Kind, Move
from engine.public import Public
from engine.view import View
from game.present.language import N_


class Lesson(Enum):
    # Before the first move.
    GOAL = (
        N_("The aim"),
        N_(
            "Get rid of your cards. The last player holding any is the durak, the fool. "
            "From the weakest to the strongest, the cards go like this:"
        ),
    )
    TALON = (
        N_("The talon and trumps"),
        N_(
            "The pile on the left is the talon, from which everyone draws. "
            "The card under it shows the trump suit, which beats all the others."
        ),
    )
    FIRST = (
        N_("Who begins"),
        N_(
            "Whoever holds the lowest trump attacks first, and that is you. "
            "You always attack the player on your left."
        ),
    )
    # When the player must decide.
    ATTACK = (
        N_("Attack"),
        N_("Drag a low card to the middle. The defender must cover it, or take it."),
    )
    THROW_IN = (
        N_("Throw in"),
        N_(
            "You may add any card whose rank is already on the table. "
            "It is a fine way to lose your low cards."
        ),
    )
    DONE = (
        N_("Done"),
        N_(
            "You could throw in more, but good cards are worth keeping. "
            "Press Done to say that you add nothing."
        ),
    )
    COVER = (
        N_("Cover"),
        N_(
            "Now you defend. Drag a higher card of the same suit onto the attack. "
            "Cover every card, and you attack next."
        ),
    )
    TRUMP = (
        N_("Trumps"),
        N_(
            "The golden cards are trumps, the suit shown on the left. "
            "Even the lowest trump covers any card of another suit."
        ),
    )
    TAKE = (
        N_("Take"),
        N_(
            "When you cannot cover, or would rather not, press Take. "
            "You pick up the whole table and miss your attack."
        ),
    )
    ENDGAME = (
        N_("The last cards"),
        N_("The talon is empty, so nobody draws any more. Play out your hand to escape!"),
    )
    # When it first happens.
    SAID_DONE = (
        N_("Nothing to add"),
        N_(
            "An attacker who adds no more says Done. "
            "When you have no card that fits, the game says it for you."
        ),
    )
    DISCARD = (
        N_("A bout is over"),
        N_(
            "One attack, with all its covers, is a bout. This one was beaten off, "
            "so its cards go to the discard on the right, for good. The defender attacks next."
        ),
    )
    DRAW = (
        N_("Back up to six"),
        N_("After each bout everyone draws from the talon until they hold six, the defender last."),
    )
    HELPERS = (
        N_("Everyone joins in"),
        N_(
            "Once the attacker is done, the other players may throw in too, in turn. "
            "The defender must cover their cards as well."
        ),
    )
    LIMIT = (
        N_("Six at the most"),
        N_(
            "A bout has at most six attack cards, and never more than the defender holds. "
            "The line under the table counts the room that is left."
        ),
    )


OPENING = (Lesson.GOAL, Lesson.TALON, Lesson.FIRST)


def lesson_for(view: View, move: Move) -> Lesson:
    """What the advised move has to teach."""
    public = view.public
    if move.kind is Kind.ATTACK and public.table:
        return Lesson.THROW_IN
    if move.kind is Kind.ATTACK:
        return Lesson.ATTACK if public.talon else Lesson.ENDGAME
    if move.target is not None:
        return Lesson.COVER if suit_of(move.target) == suit_of(move.cards[0]) else Lesson.TRUMP
    return Lesson.DONE if move == DONE else Lesson.TAKE


def lessons_in(before: View, seat: Seat, move: Move, after: Public) -> Iterator[Lesson]:
    """What a move that has just been made, by anybody, has to teach."""
    public = before.public
    if seat == before.seat and before.legal() == [DONE]:
        yield Lesson.SAID_DONE
    if move.kind is Kind.ATTACK and seat != public.lead:
        yield from (Lesson.HELPERS, Lesson.LIMIT)
    if after.discard != public.discard:
        yield Lesson.DISCARD
    if after.talon < public.talon:
        yield Lesson.DRAW
