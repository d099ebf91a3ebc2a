"""What is holding a table up, and what this player can do about it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.app.dialog import Answer
from game.app.routes import Routes
from game.present import wording
from game.present.names import IconName
from game.ui.i18n import _
from net import News, Offer, Session, Stage, State, Status, Table


class Banner(NamedTuple):
    icon: IconName
    words: str
    answers: Sequence[Answer] = ()
    stops_play: bool = True


def banner(session: Session, go: Routes) -> Banner | None:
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
        _pause(session, state.table)
        or _match(session.state, state.table, go)
        or _request(session, state.table)
        or _away(session, state.table)
    )


def _pause(session: Session, table: Table) -> Banner | None:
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


def _match(state: State, table: Table, go: Routes) -> Banner | None:
    if table.stage is not Stage.LOBBY:
        return None
    if state.score and state.score.offer:
        pick = [Answer(_("Pick a charm"), go.pick_charm)]
        return Banner("star", _("The durak gets a charm."), pick, stops_play=False)
    podium = [Answer(_("The podium"), go.podium)]
    return Banner("trophy", _("The match is over."), podium, False) if table.is_match_over else None


def _request(session: Session, table: Table) -> Banner | None:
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


def _away(session: Session, table: Table) -> Banner | None:
    if table.stage is Stage.LOBBY:
        return None
    for seat, player in enumerate(table.players):
        if player.away and not player.stand_in:
            words = _("{name} is away. The game waits.").format(name=player.name)
            stand_in = [Answer(_("Let a bot play"), partial(session.stand_in, seat))]
            return Banner(
                "away", words, stand_in if session.state.is_host else [], stops_play=False
            )
    return None
