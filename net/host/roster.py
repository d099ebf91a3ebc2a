"""Who sits where: every change to the `Table` that the host shows to everyone."""

from copy import replace
from itertools import chain, count
from random import Random
from typing import Any

from engine.bots import Level
from engine.bots.characters import CHARACTERS
from engine.cards import Seat
from engine.evening import Outcome
from net.protocol import limits
from net.protocol.entries import Evening
from net.protocol.messages import Hello
from net.protocol.table import Pause, Player, Profile, Score, Settings, Stage, Table
from net.protocol.values import digest, tidy


class Roster:
    def __init__(self, evening: Evening, rng: Random) -> None:
        self.evening = evening
        self._rng = rng

    @property
    def table(self) -> Table:
        return self.evening.table

    @property
    def between_games(self) -> bool:
        return self.table.stage is Stage.LOBBY

    def note(self, **changes: Any) -> None:
        """Change what only the host knows."""
        self.evening = replace(self.evening, **changes)

    def change(self, **changes: Any) -> None:
        if any(getattr(self.table, name) != value for name, value in changes.items()):
            self.note(table=replace(self.table, revision=self.table.revision + 1, **changes))

    def amend(self, player_id: int, **changes: Any) -> None:
        def amended(player: Player) -> Player:
            return replace(player, **changes) if player.id == player_id else player

        seats = tuple(player and amended(player) for player in self.table.seats)
        self.change(seats=seats, watchers=tuple(map(amended, self.table.watchers)))

    def holder_of(self, token: bytes, person: bytes | None) -> Player | None:
        """Whoever has that token, or else that key."""
        by_key = (each for each in self.table.everyone if person and each.person == person)
        return self.table.holder_of(token) or next(by_key, None)

    def welcome_back(self, known: Player, hello: Hello, person: bytes | None) -> None:
        self.amend(
            known.id,
            left=False,
            token_hash=digest(hello.token),
            contact=hello.contact,
            person=known.person or person,
        )
        self.rename(known.id, hello.profile)

    def rename(self, player_id: int, profile: Profile) -> None:
        """The player's row, and a pause of theirs, take the new name too."""
        table = self.table
        if not (player := table.find(player_id)):
            return
        row = table.score_of(player)
        name, avatar = self._free_name(profile.name, player), profile.avatar
        self.amend(player_id, name=name, avatar=avatar)
        self.change(
            tally=tuple(
                replace(each, name=name, avatar=avatar, person=player.person)
                if each is row
                else each
                for each in table.tally
            ),
            pause=Pause(name) if table.pause == Pause(player.name) else table.pause,
        )

    def free_seat(self) -> Seat | None:
        return self.table.seats.index(None) if None in self.table.seats else None

    def has_room_for(self, hello: Hello) -> bool:
        """A latecomer may wait for a seat that is about to empty, or ask the host for a bot's."""
        table = self.table
        if not hello.watch and self.free_seat() is not None:
            return True
        has_hope = any(each.left or (each.is_bot and table.host) for each in table.players)
        return len(table.watchers) < limits.WATCHERS and (hello.watch or has_hope)

    def add_person(self, hello: Hello, person: bytes | None, seat: Seat | None = None) -> int:
        name, avatar = hello.profile.name, hello.profile.avatar
        player = self._newcomer(
            name, avatar, token_hash=digest(hello.token), contact=hello.contact, person=person
        )
        seat = self.free_seat() if seat is None else seat
        if seat is None or hello.watch:
            self.change(watchers=(*self.table.watchers, replace(player, asking=not hello.watch)))
        else:
            self._put(seat, player)
        return player.id

    def add_bot(
        self, level: Level | None = None, seat: Seat | None = None, avatar: int | None = None
    ) -> None:
        seat = self.free_seat() if seat is None else seat
        if seat is None or self.table.seats[seat : seat + 1] != (None,):
            return
        avatars = {player.avatar for player in self.table.players}
        people = (row for row in self.table.tally if not row.is_bot)
        names = {player.name for player in self.table.everyone} | {row.name for row in people}
        unused = [a for a in range(len(CHARACTERS)) if a not in avatars]
        if avatar is None:
            avatar = self._rng.choice([a for a in unused if CHARACTERS[a] not in names] or unused)
        level = level or self.table.settings.level
        self._put(seat, self._newcomer(CHARACTERS[avatar], avatar, level=level))

    def fill_with_bots(self) -> None:
        for _ in range(self.table.seats.count(None)):
            self.add_bot()

    def remove(self, player_id: int) -> None:
        """During a game a person's cards go to a bot, and a bot cannot be removed."""
        seat, player = self.table.seat_of(player_id), self.table.find(player_id)
        if seat is None:
            self.change(watchers=tuple(w for w in self.table.watchers if w.id != player_id))
        elif self.between_games:
            self._put(seat, None)
        elif player and not player.is_bot:
            self.amend(
                player_id, left=True, away=True, stand_in=True, token_hash=None, contact=None
            )

    def seat_watcher(self, player_id: int, seat: Seat) -> bool:
        """Give a watcher who has asked for it an empty seat, or one that no person will need."""
        watcher = next((each for each in self.table.watchers if each.id == player_id), None)
        if not watcher or not watcher.asking or seat not in range(len(self.table.seats)):
            return False
        if (holder := self.table.seats[seat]) and not (holder.is_bot or holder.left):
            return False
        self.remove(player_id)
        self._put(seat, replace(watcher, asking=False))
        return True

    def stand_up(self, player_id: int) -> None:
        """Between games, a player becomes a watcher."""
        player, watchers = self.table.find(player_id), self.table.watchers
        if player and self.between_games and len(watchers) < limits.WATCHERS:
            self.remove(player_id)
            self.change(watchers=(*watchers, replace(player, ready=False, stand_in=False)))

    def seat_those_asking(self) -> None:
        for watcher in self.table.watchers:
            if watcher.asking and (seat := self.free_seat()) is not None:
                self.seat_watcher(watcher.id, seat)

    def swap(self, first: Seat, second: Seat) -> None:
        seats = list(self.table.seats)
        if self.between_games and {first, second} <= set(range(len(seats))):
            seats[first], seats[second] = seats[second], seats[first]
            self.change(seats=tuple(seats))
            self.note(last=None)

    def configure(self, settings: Settings) -> bool:
        """Fewer seats cost the empty ones first, then the bots', and never a person's."""
        old = self.table.settings
        reshapes = (settings.rules, settings.seats) != (old.rules, old.seats)
        if settings.seats not in settings.rules.seat_counts or (
            reshapes and not self.between_games
        ):
            return False
        seats = [*self.table.seats, *[None] * (settings.seats - old.seats)]
        while len(seats) > settings.seats:
            spare = [(not p, seat) for seat, p in enumerate(seats) if not p or p.is_bot]
            if not spare:
                return False
            del seats[max(spare)[1]]
        if settings.level != old.level:
            seats = [replace(p, level=settings.level) if p and p.is_bot else p for p in seats]
        self.change(settings=settings, seats=tuple(seats))
        if settings.seats != old.seats:
            self.note(last=None)
        return True

    def begin_game(self) -> None:
        seats = tuple(replace(player, ready=False, helped=False) for player in self.table.players)
        self.change(seats=seats, stage=Stage.SHUFFLING)

    def abandon_game(self) -> None:
        """It uses up its number, so that no later deal can be taken for it."""
        table = self.table
        self.change(
            seats=tuple(None if player.left else player for player in table.players),
            stage=Stage.LOBBY,
            games=table.games + 1,
            abandoned=table.abandoned + 1,
        )

    def end_game(self, result: Outcome) -> None:
        """Add to the tally, pin on the epaulettes, and empty the seats of those who have left."""
        players = self.table.players
        tally = list(self.table.tally)
        seats: list[Player | None] = []
        for seat, player in enumerate(players):
            row = self.table.score_of(player) or Score(player.name, 0, player.is_bot)
            tally = [each for each in tally if each is not row]
            row = replace(row, games=row.games + 1, durak=row.durak + (seat in result.durak))
            tally.append(replace(row, avatar=player.avatar, person=player.person))
            epaulettes = result.epaulettes if seat == result.fool else 0
            seats.append(None if player.left else replace(player, epaulettes=epaulettes))
        self.note(last=result, last_players=tuple(players))
        self.change(
            seats=tuple(seats),
            stage=Stage.LOBBY,
            games=self.table.games + 1,
            tally=tuple(tally)[-limits.TALLY_ROWS :],
        )

    def _put(self, seat: Seat, player: Player | None) -> None:
        self.change(seats=(*self.table.seats[:seat], player, *self.table.seats[seat + 1 :]))

    def _newcomer(self, name: str, avatar: int, **more: Any) -> Player:
        player = Player(self.evening.next_id, name, avatar, **more)
        self.note(next_id=player.id + 1)
        return replace(player, name=self._free_name(name, player))

    def _free_name(self, wanted: str, player: Player) -> str:
        """Nobody else has it, at the table or in the tally."""
        name, own = tidy(wanted, limits.NAME_LENGTH) or "?", self.table.score_of(player)
        taken = {each.name.casefold() for each in self.table.everyone if each.id != player.id}
        taken |= {row.name.casefold() for row in self.table.tally if row is not own}
        numbered = (f"{name[: limits.NAME_LENGTH - 4]} {number}" for number in count(2))
        return next(each for each in chain([name], numbered) if each.casefold() not in taken)
