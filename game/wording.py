"""The player's words for what `net` and the bots report as values."""

from datetime import date, datetime, timedelta

from engine.bots import Level
from engine.bots.characters import CHARACTERS
from game.i18n import N_, _, ngettext
from net import Cause, Emote, News, Player, Score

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


def character_name(name: str) -> str:
    """A bot's name in the player's language."""
    return _(_CHARACTERS[CHARACTERS.index(name)]) if name in CHARACTERS else name


def player_name(player: Player | Score) -> str:
    return character_name(player.name) if player.is_bot else player.name


def level_name(level: Level) -> str:
    return _(_LEVELS[level][0])


def level_line(level: Level) -> str:
    return _(_LEVELS[level][1])


def cause(reason: Cause) -> str:
    return _(_CAUSES[reason])


def news(item: News, player: Player | None = None) -> str:
    return _(_NEWS[item]).format(name=player_name(player) if player else "")


def emote_words(emote: Emote) -> str:
    return _(_EMOTES[emote])


def duration(seconds: float) -> str:
    if seconds >= 120 and seconds % 60 == 0:
        minutes = int(seconds // 60)
        return ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)
    return ngettext("{count} second", "{count} seconds", round(seconds)).format(
        count=round(seconds)
    )


def day(time: float) -> str:
    when, today = datetime.fromtimestamp(time).date(), date.today()
    if when == today:
        return _("Today")
    if when == today - timedelta(days=1):
        return _("Yesterday")
    # Translators: a date in figures.
    words = _("{year}-{month}-{day}")
    return words.format(year=when.year, month=f"{when.month:02}", day=f"{when.day:02}")
