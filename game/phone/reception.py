"""Which phones get in: by the invitation, by a seat's token, or by the host's word."""

import asyncio
import secrets
import time
from typing import NamedTuple

from game.phone.forms import code_form, link_words, seat_form
from game.phone.requests import TOKEN_BYTES, AnyGesture, Arrival, Joining
from game.phone.visit import Feed, Visit
from game.present import wording
from game.present.language import Language
from net import (
    Cause,
    Guesses,
    Invitation,
    Lodging,
    Player,
    Profile,
    Session,
    Worker,
    limits,
    passkey_for,
    tidy,
)

type Reply = dict[str, object]

CLAIM_TIME = 60.0
_MOST_VISITS = 128  # that are remembered
_MOST_CLAIMS = 8


class Claim(NamedTuple):
    """A phone says that it had this player's seat."""

    player: Player
    answer: asyncio.Future[bool]


class Reception:
    """It lives on the server's thread. Another may read it, and replace its invitation."""

    def __init__(self, host: Session, invitation: Invitation, may_claim: bool) -> None:
        self.invitation = invitation
        self.claims: tuple[Claim, ...] = ()
        self.has_been_reached = False
        self._host, self._may_claim = host, may_claim
        self._visits: dict[str, Visit] = {}  # by token
        self._guesses = Guesses()
        self._thinker = Worker()

    def greet(self, arrival: Arrival, address: str) -> Reply:
        """Its seat if it has one, or else the form that it must fill in."""
        _ = Language(arrival.language)
        reply: Reply = {"language": _.code, "words": link_words(_)}
        if arrival.token and (lodging := self._lodging_of(arrival.token, address)):
            self._visit(lodging, arrival.language).handset.speak(arrival.language)
            return reply | {"token": arrival.token}
        table = self._host.state.table
        problem = self._objection(_, arrival.key, address) if arrival.key else ""
        if problem or not (arrival.key and table):
            return reply | {"form": code_form(_), "problem": problem}
        return reply | {"form": seat_form(_, table, self._lost_seats())}

    async def join(self, joining: Joining, address: str) -> Reply:
        _, table = Language(joining.language), self._host.state.table
        if problem := self._objection(_, joining.key, address):
            return {"problem": problem}
        token = joining.token or secrets.token_hex(TOKEN_BYTES)
        profile = Profile(joining.name, joining.avatar)
        lodging = Lodging(bytes.fromhex(token), profile, address, joining.watch)
        if joining.claim is not None:
            if not (player := await self._claimed(joining.claim)):
                return {"problem": _("The host has not given you that seat.")}
            self._host.hand_over(player.id, lodging.token)
            lodging = lodging._replace(profile=Profile(player.name, player.avatar))
        elif not tidy(joining.name, limits.NAME_LENGTH):
            return {"problem": _("Give a name first.")}
        elif table and table.padlock and joining.password:
            passkey = await asyncio.to_thread(passkey_for, joining.password, table.padlock.salt)
            lodging = lodging._replace(passkey=passkey)
        visit = self._visit(lodging, joining.language)
        await visit.is_answered.wait()
        if visit.is_on:
            return {"token": token}
        self._visits.pop(token, None)
        cause = visit.handset.session.state.cause or Cause.UNREACHABLE
        is_wrong = cause is Cause.PASSWORD and joining.password
        return {"problem": _("That password is wrong.") if is_wrong else wording.cause(_, cause)}

    def attach(self, token: str) -> Feed | None:
        visit = self._visits.get(token)
        return visit.attach() if visit and visit.is_on else None

    def obey(self, gesture: AnyGesture) -> bool:
        """False if nobody here has its token. Raises `ValueError`."""
        visit = self._visits.get(gesture.token)
        if visit and visit.is_on:
            visit.obey(gesture)
        return bool(visit and visit.is_on)

    def settle(self, claim: Claim, is_granted: bool) -> None:
        if not claim.answer.done():
            claim.answer.set_result(is_granted)

    def close(self) -> None:
        for visit in self._visits.values():
            visit.close()
        self._thinker.close()

    def _objection(self, _: Language, key: str, address: str) -> str:
        """The long secret cannot be guessed, so nobody who has it is kept waiting."""
        given, now = "".join(key.split()).encode(), time.monotonic()
        if secrets.compare_digest(given, self.invitation.secret.encode()):
            return ""
        if self._guesses.is_barred(address, now):
            return _("Too many wrong codes. Wait a moment, and try again.")
        is_right = secrets.compare_digest(given, self.invitation.code.encode())
        if self._guesses.note(address, now, is_right):
            return ""
        return _("That invitation is wrong, or no longer good. Look at the host's screen.")

    def _lodging_of(self, token: str, address: str) -> Lodging | None:
        """A phone that only dozed sits down again by itself, even if its place has gone."""
        table, visit = self._host.state.table, self._visits.get(token)
        if visit and not visit.handset.has_parted:
            return visit.lodging
        player = table and not visit and table.holder_of(bytes.fromhex(token))
        if not (player and player.is_lodger):
            return None
        return Lodging(bytes.fromhex(token), Profile(player.name, player.avatar), address)

    def _visit(self, lodging: Lodging, language: str) -> Visit:
        visit = self._visits.pop(lodging.token.hex(), None)
        if not (visit and visit.is_on):
            before, visit = visit, Visit(self._host, lodging, language, self._thinker)
            if before:
                visit.handset.go_on_from(before.handset)
        self._visits[lodging.token.hex()] = visit
        if len(self._visits) > _MOST_VISITS:
            over = (token for token, each in self._visits.items() if not each.is_on)
            self._visits.pop(next(over, ""), None)
        return visit

    def _lost_seats(self) -> list[Player]:
        table = self._host.state.table
        players = table.players if table and self._may_claim else []
        return [player for player in players if player.is_lodger and player.away]

    async def _claimed(self, player_id: int) -> Player | None:
        """The player, if the host agrees in time."""
        player = next((each for each in self._lost_seats() if each.id == player_id), None)
        if not player or len(self.claims) >= _MOST_CLAIMS:
            return None
        claim = Claim(player, asyncio.get_running_loop().create_future())
        self.claims += (claim,)
        try:
            await asyncio.wait([claim.answer], timeout=CLAIM_TIME)
        finally:
            self.claims = tuple(each for each in self.claims if each is not claim)
        is_granted = claim.answer.done() and claim.answer.result()
        return player if is_granted and player_id in [p.id for p in self._lost_seats()] else None
