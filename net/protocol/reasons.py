"""Why something did not happen, as values that a window can put into any language."""

from enum import IntEnum, auto


class Cause(IntEnum):
    """Why a connection ended. The numbers are the same in every version of the protocol."""

    LEFT = auto()  # this player closed it
    VERSION = auto()  # the host runs another version
    FULL = auto()
    PASSWORD = auto()  # missing or wrong
    TOO_SOON = auto()  # after a wrong password; joining waits and tries again by itself
    REMOVED = auto()
    TABLE_CLOSED = auto()
    BAD_ADDRESS = auto()  # not an address, or a name that nobody knows
    NO_TABLE = auto()  # the computer is there, but nothing listens on that port
    UNREACHABLE = auto()  # no answer
    IMPOSTOR = auto()  # the certificate is not the one that was pinned
    NOT_DURAK = auto()  # what answers there breaks the protocol
    PORT_IN_USE = auto()
    CANNOT_LISTEN = auto()  # the interface is not this computer's, or the port is forbidden
    SAVE_DAMAGED = auto()
    SAVE_NEWER = auto()  # written by a newer version, and left untouched
    SAVE_IN_USE = auto()  # another window has it
    ELSEWHERE = auto()  # the same person has sat down from another window
    DISK_FULL = auto()  # only on Windows, where a certificate must pass through a file


class StartError(Exception):
    """A session cannot begin."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name)
        self.cause = cause


class Race(IntEnum):
    """Why a move was refused although no rule forbids it."""

    TOO_LATE = auto()  # the bout that it was meant for has closed
    TABLE_CHANGED = auto()  # it crossed a cover, take, transfer or catch on its way
    PAUSED = auto()
    OFFLINE = auto()
    NOT_PLAYING = auto()  # a watcher, or no game under way


class News(IntEnum):
    """What a `Notice` tells."""

    JOINED = auto()
    WATCHING = auto()
    ASKS_FOR_SEAT = auto()
    LEFT = auto()
    AWAY = auto()
    BACK = auto()
    BOT_STANDS_IN = auto()
    HELPED = auto()
    PAUSED = auto()
    UNPAUSED = auto()
    NEW_HOST = auto()
    TOOK_BACK = auto()
    IN_REVIEW = auto()  # the deal waits a little for them
    # The rest name nobody.
    LINK_LOST = auto()
    LINK_BACK = auto()
    NOT_SAVED = auto()  # the disk is full or read-only; play goes on
    CHAT_TOO_FAST = auto()
    IMPOSSIBLE_SETTINGS = auto()  # the rules do not seat that many, or a person would lose a seat
    GAME_MISSED = auto()  # the game that this player was in is over, and its end cannot be told
    WEAKER_MOVE = auto()  # a bot gave no answer, and a casual one moved for it
    ABANDONED = auto()
    TAKEBACK_REFUSED = auto()


class Emote(IntEnum):
    HELLO = auto()
    WELL_PLAYED = auto()
    THANKS = auto()
    OOPS = auto()
    LAUGH = auto()
    THINKING = auto()
    HURRY = auto()
    GOOD_GAME = auto()


class Verdict(IntEnum):
    """What a player's own program found when it checked the shuffle."""

    VERIFIED = auto()  # the deal follows from everyone's values, this player's among them
    WITNESSED = auto()  # it follows from the values, but this player came too late to add one
    FAILED = auto()
    RECOVERED = auto()  # unseen cards were dealt afresh when the host was lost
    NOT_SHUFFLED = auto()  # play began from a given position
    REWOUND = auto()  # the host went back on something that was seen, as after a power cut


class Offer(IntEnum):
    PLAY_ON = auto()  # the host has not come back
    GUEST_SEAT = auto()  # the others have played on under a new host
