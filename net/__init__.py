"""Sharing a table. A program starts at `Launcher`, and then holds a `Session`.

This is all that `game` may import. Each name is loaded when it is first used, to open fast.
"""

lazy from net.client.events import (
    Chat,
    Cleared,
    Closed,
    Dealt,
    Ended,
    Event,
    Moved,
    Notice,
    Refused,
)
lazy from net.protocol import limits
lazy from net.protocol.allowance import Allowance
lazy from net.protocol.clocks import REVIEW_TIME, ClockKind, Countdown
lazy from net.protocol.entries import Invitation
lazy from net.protocol.guesses import Guesses
lazy from net.protocol.keys import passkey_for
lazy from net.protocol.pacing import next_bot, time_to_think, wait_before_moving
lazy from net.protocol.reasons import Cause, Emote, News, Offer, Race, Verdict
lazy from net.protocol.spec import BotSpec, GameSpec
lazy from net.protocol.table import Advert, Player, Profile, Score, Settings, Stage, Table
lazy from net.protocol.values import Avatar, RoleName, tidy
lazy from net.runtime.worker import ONE_THREAD, Worker, WorkerError
lazy from net.saves.files import write_whole
lazy from net.saves.folder import Saved, delete
lazy from net.saves.locks import lock_for
lazy from net.session.launcher import Launcher
lazy from net.session.lodging import Lodging
lazy from net.session.session import Session
lazy from net.session.state import State, Status
