"""How a game ended, and what comes next, in words."""

from engine.cards import Seat
from game.present import wording
from game.present.language import N_, Language
from net import Ended, Score, Stage, State, Table, Verdict

_JOKES = (
    N_("The cap fits perfectly."),
    N_("Somebody had to look after those cards."),
    N_("Such a fine collection, and nobody to give it to."),
    N_("The bells suit you."),
    N_("In the old tales the fool gets the kingdom. Not today."),
    N_("Saving those for the next game?"),
    N_("Unlucky at cards, lucky in love."),
    N_("The whole village will know by morning."),
    N_("It was the deal. It is always the deal."),
    N_("Somebody put the kettle on for the durak."),
    N_("Enough cards there to build a house."),
)
_VERDICTS = {
    Verdict.VERIFIED: N_("The shuffle has been checked, and was fair."),
    Verdict.WITNESSED: N_("The deal follows from the players' shuffle, in which you had no part."),
    Verdict.FAILED: N_("The deal does not follow from the players' shuffle!"),
    Verdict.RECOVERED: N_(
        "A recovered game: unseen cards were dealt afresh when the host was lost."
    ),
    Verdict.REWOUND: N_(
        "The host went back on part of this game, as after a power cut, so it is counted apart."
    ),
}


def title(_: Language, ended: Ended) -> str:
    seat, durak = ended.record.about.seat, ended.outcome.durak
    if not durak:
        return _("A draw: nobody is the durak")
    if len(durak) > 1:
        if seat is None:
            return _("A whole team of duraks!")
        return _("Your team is the durak!") if seat in durak else _("The other team is the durak!")
    if seat in durak:
        return _("You are the durak!")
    return _("{name} is the durak!").format(name=wording.player_name(_, ended.players[durak[0]]))


def joke(_: Language, ended: Ended, table: Table) -> str:
    """The same on every screen. An evening hears them all before it hears one again."""
    if not ended.outcome.durak:
        return _("The cap waits for another game.")
    if ended.outcome.epaulettes:
        return _("With epaulettes, to be worn through the next game!")
    return _(_JOKES[(table.id[0] + ended.game) % len(_JOKES)])


def verdict(_: Language, found: Verdict) -> str:
    return _(_VERDICTS[found]) if found in _VERDICTS else ""


def ranking(ended: Ended) -> list[Seat]:
    """The first out first, and the durak last."""
    finished, durak = ended.outcome.finished, ended.outcome.durak
    left = [seat for seat in range(ended.outcome.seats) if seat not in finished]
    return sorted([*finished, *left], key=lambda seat: seat in durak)


def evening(table: Table) -> list[Score]:
    """Everyone who has played, the least often the durak first."""
    played = (row for row in table.tally if row.games)
    return sorted(played, key=lambda row: (row.durak / row.games, -row.games))


def podium(table: Table) -> list[Score]:
    return sorted((row for row in table.tally if row.points), key=lambda row: -row.points)


def between_games(_: Language, state: State) -> str:
    """What the next deal is waiting for, if anything."""
    if not (table := state.table):
        return ""
    if names := ", ".join(each.name for each in table.players if each.reviewing):
        return _("Still in the review: {names}").format(names=names)
    if picking := wording.choosing(_, table):
        return picking
    if table.stage is Stage.LOBBY and state.me and state.me.ready and not state.is_host:
        return _("The host deals when everyone is here.")
    return wording.match_progress(_, table) if table.settings.arcade else ""


def watching(_: Language, state: State) -> str:
    """What comes next for somebody who has no seat."""
    if not state.me or state.seat is not None or state.is_host:
        return ""
    if state.me.asking:
        return _("You will be seated as soon as a seat is free, or the host gives you a bot's.")
    return _("You see only what lies on the table. Ask for a seat if you would like to play.")
