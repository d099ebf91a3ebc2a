"""Every limit and timing that protects a table, in bytes, characters and seconds."""

from engine.rules import MAX_SEATS

VERSION = 2
DEFAULT_PORT = 23636

# The largest frame is a whole game's log; a guest never sends more than a line of chat.
HOST_FRAME = 256 * 1024
GUEST_FRAME = 2 * 1024
LONGEST_LOG = 16_000
SEND_QUEUE = 1024 * 1024

NAME_LENGTH = 20
TABLE_NAME_LENGTH = 40
PASSWORD_LENGTH = 64
CHAT_LENGTH = 200
ADDRESSES = 8
AVATARS = 12
SEATS = MAX_SEATS
WATCHERS = 32
TALLY_ROWS = 64
ARCADE_GAMES = 20
BANS = 256
NEARBY_TABLES = 64

# Connections that have not been admitted yet, and how long each may take to say who it is.
STRANGERS = 48
HANDSHAKE_TIME = 10.0

MESSAGE_RATE = 50.0
MESSAGE_BURST = 200.0
# A message that changes the roster is passed on to everyone, so it counts as several.
ROSTER_CHANGE_COST = 10.0
CHAT_RATE = 1.0
CHAT_BURST = 5.0
# Guests trust a host with more: a table of bots with no pace moves thousands of times a second.
HOST_MESSAGE_RATE = 20_000.0

FIRST_PASSWORD_DELAY = 1.0
LONGEST_PASSWORD_DELAY = 30.0

# A deadline of 3 s raises false alarms at 20% packet loss; 5 s does not.
PING_INTERVAL = 1.0
SILENCE = 5.0
REDIAL_INTERVAL = 0.5
JOIN_TIME = 12.0
TAKEOVER_AFTER = 15.0
