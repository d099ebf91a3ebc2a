"""What is holding a table up, and what this player can do about it."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.present import wording
from game.present.answer import Answer
from game.present.language import Language
from game.present.names import IconName
from net import ClockKind, News, Offer, Session, Stage, Status, Table

_NUDGE = 20.0  # seconds before the others may hand an idle player's cards to a bot


class Banner(NamedTuple):
    icon: IconName
    words: str
    answers: Sequence[Answer] = ()
    stops_play: bool = True
    rings: bool = False


def banner(_: Language, session: Session) -> Banner | None:
    """The most pressing thing, if there is any."""
    state = session.state
    if state.table is None:
        return None
    if state.offer is Offer.PLAY_ON:
        words = _("The host has gone. Play on without them? The new host will be told your cards.")
        return Banner("warning", words, [Answer(_("Play on"), session.accept_offer)])
    if state.offer is Offer.GUEST_SEAT:
        words = _("The others have played on without you.")
        answers = [Answer(_("Join them"), session.accept_offer)]
        if state.status is Status.ONLINE:
            answers.append(Answer(_("Stay"), session.decline_offer))
        return Banner("network", words, answers)
    if state.status is Status.RECONNECTING:
        return Banner("network", wording.news(_, News.LINK_LOST))
    if state.status is Status.TAKING_OVER:
        return Banner("network", _("Gathering the other players…"))
    return (
        _pause(_, session, state.table)
        or _takeback(_, session, state.table)
        or _stand_in(_, session)
        or _idle(_, session, state.table)
        or _request(_, session, state.table)
        or _away(_, session, state.table)
    )


def _pause(_: Language, session: Session, table: Table) -> Banner | None:
    if not table.pause:
        return None
    if session.state.solo:
        words = _("The game is paused")
    elif table.pause.by:
        words = _("{name} has paused the game").format(name=table.pause.by)
    else:
        words = _("Paused until the players are back")
    go_on = [Answer(_("Continue"), partial(session.pause, False))]
    return Banner("pause", words, go_on if session.state.seat is not None else [])


def _request(_: Language, session: Session, table: Table) -> Banner | None:
    asker = next((watcher for watcher in table.watchers if watcher.asking), None)
    if not (asker and session.state.is_host):
        return None
    answers = [Answer(_("Not now"), partial(session.deny_seat, asker.id))]
    if _spare_seats(table):
        answers.insert(0, Answer(_("Give a seat"), partial(_give_seat, session, asker.id)))
    return Banner("eye", wording.news(_, News.ASKS_FOR_SEAT, asker), answers, stops_play=False)


def _spare_seats(table: Table) -> list[int]:
    """Empty seats first, then those that no person needs."""
    seats = list(enumerate(table.seats))
    unneeded = [seat for seat, player in seats if player and (player.is_bot or player.left)]
    return [seat for seat, player in seats if not player] + unneeded


def _give_seat(session: Session, player_id: int) -> None:
    if session.state.table and (spare := _spare_seats(session.state.table)):
        session.grant_seat(player_id, spare[0])


def _takeback(_: Language, session: Session, table: Table) -> Banner | None:
    asked, me = table.takeback, session.state.me
    if not (asked and (asker := table.find(asked.by))):
        return None
    vote = partial(session.vote, asked.moves)
    if asker == me:
        cancel = [Answer(_("Cancel"), partial(vote, False))]
        return Banner("undo", _("Asking the others to let you take it back…"), cancel, False)
    words = _("{name} asks to take a move back.").format(name=asker.name)
    if not me or me.id in asked.agreed or session.state.seat is None:
        return Banner("undo", words, stops_play=False)
    answers = Answer(_("Agree"), partial(vote, True)), Answer(_("Refuse"), partial(vote, False))
    return Banner("undo", words, answers, stops_play=False, rings=True)


def _stand_in(_: Language, session: Session) -> Banner | None:
    if not (session.state.me and session.state.me.stand_in):
        return None
    back = [Answer(_("I am back"), session.come_back)]
    return Banner("bot", _("A bot is playing your cards."), back, stops_play=False)


def _idle(_: Language, session: Session, table: Table) -> Banner | None:
    clock, left = session.state.clock, session.time_left()
    if not clock or clock.kind is not ClockKind.IDLE or left > _NUDGE:
        return None
    if (own := session.state.seat) in clock.seats:
        away = [Answer(_("Back in a minute"), partial(session.stand_in, own))]
        return Banner("clock", _("The others are waiting for you."), away, False, rings=True)
    if left:
        return None
    seat = clock.seats[0]
    words = _("{name} has not moved for a while.").format(name=table.players[seat].name)
    return Banner("clock", words, _offer_bot(_, session, seat), stops_play=False)


def _away(_: Language, session: Session, table: Table) -> Banner | None:
    if table.stage is Stage.LOBBY:
        return None
    for seat, player in enumerate(table.players):
        if player.away and not player.stand_in:
            words = _("{name} is away. The game waits.").format(name=player.name)
            if (left := session.wait_left(player.id)) is not None:
                words = _("{name} is away. A bot plays in {time}.").format(
                    name=player.name, time=f"{math.ceil(left) // 60}:{math.ceil(left) % 60:02}"
                )
            return Banner("away", words, _offer_bot(_, session, seat), stops_play=False)
    return None


def _offer_bot(_: Language, session: Session, seat: int) -> list[Answer]:
    may = session.state.is_host or session.state.seat is not None
    return [Answer(_("Let a bot play"), partial(session.stand_in, seat))] if may else []
