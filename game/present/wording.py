"""The player's words for what `net` and the bots report as values."""

import errno
from datetime import date, datetime, timedelta

from engine.bots import Level
from engine.bots.characters import CHARACTERS
from engine.record import Flaw, RecordError
from game.present.language import N_, Language
from game.store.home import Trouble
from net import Cause, Chat, Emote, News, Notice, Player, Score, Table

_CHARACTERS = (
    N_("Masha"),
    N_("Vanya"),
    N_("Babushka"),
    N_("Dedushka"),
    N_("Misha"),
    N_("Lisa"),
    N_("Yaga"),
    N_("Kot"),
    N_("Petya"),
    N_("Vasilisa"),
    N_("Volk"),
    N_("Koschei"),
)

_LEVELS: dict[Level, tuple[str, str]] = {
    "novice": (N_("Novice"), N_("Makes a beginner's mistakes. A child can win.")),
    "casual": (N_("Casual"), N_("Has sound habits, but remembers no cards.")),
    "expert": (N_("Expert"), N_("Counts the cards, and plays endgames exactly.")),
    "master": (N_("Master"), N_("The strongest of all, and it never peeks.")),
}

_CAUSES = {
    Cause.LEFT: N_("You have left the table."),
    Cause.VERSION: N_("That table runs another version of the game. Everyone needs the same one."),
    Cause.FULL: N_("That table is full."),
    Cause.PASSWORD: N_("That table needs its password."),
    Cause.TOO_SOON: N_("Too many wrong passwords. Wait a moment, and try again."),
    Cause.REMOVED: N_("The host has removed you from the table."),
    Cause.TABLE_CLOSED: N_("The host has closed the table."),
    Cause.BAD_ADDRESS: N_(
        "That is not the address of a computer. Type the one in the host's lobby, "
        "such as 192.168.1.20."
    ),
    Cause.NO_TABLE: N_("That computer answers, but has no table open. Check the port."),
    Cause.UNREACHABLE: N_(
        "Nobody answers at that address. Check that the table is open, that you are on the "
        "host's network, and that their firewall lets the game through, on public networks too."
    ),
    Cause.IMPOSTOR: N_("The computer at that address is not the host that you were playing with."),
    Cause.NOT_DURAK: N_("What answers at that address is not a Durak table."),
    Cause.PORT_IN_USE: N_("That port is in use by another program."),
    Cause.CANNOT_LISTEN: N_("This computer cannot host at that address and port."),
    Cause.SAVE_DAMAGED: N_("The saved game is damaged, and has been set aside."),
    Cause.SAVE_NEWER: N_("That game was saved by a newer version. It has been left untouched."),
    Cause.SAVE_IN_USE: N_("That game is open in another window."),
    Cause.ELSEWHERE: N_("You have sat down at this table from another window."),
    Cause.DISK_FULL: N_("The disk is too full to open a connection. Free a little space."),
}

_NEWS = {
    News.JOINED: N_("{name} joins the table"),
    News.WATCHING: N_("{name} is watching"),
    News.ASKS_FOR_SEAT: N_("{name} would like a seat"),
    News.LEFT: N_("{name} leaves the table"),
    News.AWAY: N_("{name} is away"),
    News.BACK: N_("{name} is back"),
    News.BOT_STANDS_IN: N_("A bot plays until {name} is back"),
    News.HELPED: N_("{name} is using hints or the card counter"),
    News.PAUSED: N_("{name} has paused the game"),
    News.UNPAUSED: N_("The game goes on"),
    News.NEW_HOST: N_("{name} is the host now"),
    News.LINK_LOST: N_("The connection is lost. Reconnecting…"),
    News.LINK_BACK: N_("Connected again"),
    News.NOT_SAVED: N_("The game cannot be saved: the disk is full or read-only. Play goes on."),
    News.CHAT_TOO_FAST: N_("Not so fast: that message was not sent."),
    News.IMPOSSIBLE_SETTINGS: N_("Those rules cannot seat everyone at this table."),
    News.GAME_MISSED: N_("Your game ended while you were away."),
    News.WEAKER_MOVE: N_("A bot stopped thinking, so a weaker one made its move."),
    News.ABANDONED: N_("The host has abandoned this game. It counts for nobody."),
    News.TOOK_BACK: N_("{name} has taken a move back"),
    News.TAKEBACK_REFUSED: N_("The move stands"),
    News.IN_REVIEW: N_("The next deal waits a little for {name}, who is in the review"),
}

_ON_THE_BANNER = (News.LINK_LOST, News.PAUSED, News.AWAY, News.ASKS_FOR_SEAT)
_TROUBLES = {
    "damaged": N_("A damaged file has been set aside as {path}, and a new one is begun."),
    "newer": N_(
        "{path} is from a newer version of the game. It is left alone, and no change is kept."
    ),
    "unreadable": N_("{path} cannot be read, so no change is kept: {cause}"),
    "elsewhere": N_("This run has gone on in another window, so it is not saved from here."),
    "unsaved": N_("{path} could not be saved: {cause}"),
}

_SYSTEM_ERRORS = {
    errno.ENOSPC: N_("the disk is full"),
    errno.EDQUOT: N_("the disk is full"),
    errno.EROFS: N_("the disk is read-only"),
    errno.EACCES: N_("permission is denied"),
    errno.EPERM: N_("permission is denied"),
    errno.ENOENT: N_("there is no such file"),
    errno.EISDIR: N_("it is a folder"),
    errno.ENOTDIR: N_("a file is in the place of its folder"),
    errno.EEXIST: N_("a file is in the place of its folder"),
    errno.EIO: N_("the disk is failing"),
}
_FLAWS = {
    Flaw.TOO_LARGE: N_("the file is too large to be a record"),
    Flaw.EMPTY: N_("the file is empty"),
    Flaw.NOT_UTF8: N_("line {line} is not saved as UTF-8"),
    Flaw.NEWER: N_("it was written by a newer version of the game"),
    Flaw.ILLEGAL_MOVE: N_("the move in line {line} breaks the rules"),
    Flaw.MALFORMED: N_("line {line} is damaged"),
}
_EMOTES = {
    Emote.HELLO: N_("Hello!"),
    Emote.WELL_PLAYED: N_("Well played!"),
    Emote.THANKS: N_("Thanks!"),
    Emote.OOPS: N_("Oops!"),
    Emote.LAUGH: N_("Ha ha!"),
    Emote.THINKING: N_("Hmm…"),
    Emote.HURRY: N_("Hurry up!"),
    Emote.GOOD_GAME: N_("Good game!"),
}


def character_name(_: Language, name: str) -> str:
    """A bot's name in the player's language."""
    return _(_CHARACTERS[CHARACTERS.index(name)]) if name in CHARACTERS else name


def player_name(_: Language, player: Player | Score) -> str:
    return character_name(_, player.name) if player.is_bot else player.name


def level_name(_: Language, level: Level) -> str:
    return _(_LEVELS[level][0])


def level_line(_: Language, level: Level) -> str:
    return _(_LEVELS[level][1])


def cause(_: Language, reason: Cause) -> str:
    return _(_CAUSES[reason])


def news(_: Language, item: News, player: Player | None = None) -> str:
    return _(_NEWS[item]).format(name=player_name(_, player) if player else "")


def notice(_: Language, told: Notice) -> str:
    """For a toast. Nothing, if the banner says it for as long as it lasts."""
    return "" if told.news in _ON_THE_BANNER else news(_, told.news, told.player)


def emote_words(_: Language, emote: Emote) -> str:
    return _(_EMOTES[emote])


def duration(_: Language, seconds: float) -> str:
    if seconds >= 120 and seconds % 60 == 0:
        minutes = int(seconds // 60)
        return _.ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)
    return _.ngettext("{count} second", "{count} seconds", round(seconds)).format(
        count=round(seconds)
    )


def day(_: Language, time: float) -> str:
    when, today = datetime.fromtimestamp(time).date(), date.today()
    if when == today:
        return _("Today")
    if when == today - timedelta(days=1):
        return _("Yesterday")
    # Translators: a date in figures.
    words = _("{year}-{month}-{day}")
    return words.format(year=when.year, month=f"{when.month:02}", day=f"{when.day:02}")


def status(_: Language, table: Table, player: Player, me: Player | None) -> str:
    """The one thing most worth saying under a name."""
    if player.level:
        return level_name(_, player.level)
    if player == me:
        return _("You")
    if player.left:
        return _("Has left")
    if player.away:
        return _("Away")
    if table.seat_of(player.id) is None:
        return _("Watching")
    if player.id == table.host:
        return _("The host")
    return _("Ready") if player.ready else _("Guest")


def choosing(_: Language, table: Table) -> str:
    """Who at an arcade table has yet to pick a charm, if anybody."""
    names = [each.name for each in table.players if (row := table.score_of(each)) and row.offer]
    return _("Picking a charm: {names}").format(names=", ".join(names)) if names else ""


def match_progress(_: Language, table: Table) -> str:
    words = _("Arcade table: {games} of {all} games played")
    return words.format(
        games=min(table.match_games, table.settings.arcade), all=table.settings.arcade
    )


def games_played(_: Language, table: Table) -> str:
    words = _.ngettext("{count} game played", "{count} games played", table.played)
    return words.format(count=table.played)


def tally_words(_: Language, score: Score) -> str:
    return _.ngettext(
        "Durak in {durak} of {games} game", "Durak in {durak} of {games} games", score.games
    ).format(durak=score.durak, games=score.games)


def trouble(_: Language, fault: Trouble) -> str:
    return _(_TROUBLES[fault.kind]).format(
        path=fault.path, cause=error_words(_, fault.error) if fault.error else ""
    )


def error_words(_: Language, error: Exception) -> str:
    """Why a file failed. A record's own account is more exact, but is only in English."""
    if isinstance(error, RecordError) and _.code != "en":
        return _(_FLAWS[error.flaw]).format(line=error.line)
    if isinstance(error, TimeoutError):
        return _("another window is using it")
    if isinstance(error, OSError):
        known = _SYSTEM_ERRORS.get(error.errno or 0)
        return _(known) if known else _("system error {number}").format(number=error.errno)
    return str(error) if _.code == "en" else _("it is damaged")


def said(_: Language, chat: Chat) -> str:
    return emote_words(_, chat.emote) if chat.emote else chat.text or ""
