"""What is worth telling a player about the difference between two states of a table."""

from collections.abc import Iterator

from net.client.events import Notice
from net.protocol.reasons import News
from net.protocol.table import Player, Stage, Table


def news_between(old: Table, new: Table) -> Iterator[Notice]:
    before = {player.id: player for player in old.everyone if not player.is_bot}
    if new.branch != old.branch:
        yield Notice(News.NEW_HOST, new.find(new.host))
        return
    seated_before, seated = ({player.id for player in table.players} for table in (old, new))
    for player in new.everyone:
        was = before.pop(player.id, None)
        if player.is_bot:
            continue
        if player.id in seated and player.id not in seated_before:
            yield Notice(News.JOINED, player)
        elif player.asking and not (was and was.asking):
            yield Notice(News.ASKS_FOR_SEAT, player)
        elif not was:
            yield Notice(News.WATCHING, player)
        elif was != player and (news := _change(was, player)):
            yield Notice(news, player)
    yield from (Notice(News.LEFT, player) for player in before.values() if not player.left)
    if old.stage is Stage.LOBBY and new.stage is Stage.SHUFFLING:
        yield from (Notice(News.IN_REVIEW, player) for player in new.players if player.reviewing)
    if new.pause and not old.pause:
        pauser = next((player for player in new.players if player.name == new.pause.by), None)
        yield Notice(News.PAUSED, pauser)
    elif old.pause and not new.pause:
        yield Notice(News.UNPAUSED)


def _change(was: Player, now: Player) -> News | None:
    if now.left and not was.left:
        return News.LEFT
    if now.away != was.away:
        return News.AWAY if now.away else News.BACK
    if now.stand_in != was.stand_in:
        return News.BOT_STANDS_IN if now.stand_in else News.BACK
    return News.HELPED if now.helped and not was.helped else None
