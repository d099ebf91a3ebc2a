"""What lies over a phone's table: the lobby, the result, the menu and the rest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from engine.cards import SUITS, Card
from engine.charms import MOST_CHARMS, Charm
from game.phone import urls
from game.phone.handset import Handset, PaneName
from game.present import results, rule_words, wording
from game.present.actions import Accent, lit, undo_action
from game.present.arcade_words import charm_blurb, figure
from game.present.card_words import suit_words
from game.present.history import last_moves
from game.present.language import LANGUAGES, Language
from game.present.names import IconName
from net import Emote, Player, Score, Stage, Table


class Knob(NamedTuple):
    """A button on the page."""

    words: str
    run: Callable[[], object]
    icon: IconName | None = None
    accent: Accent = "plain"
    enabled: bool = True
    picture: str = ""
    detail: str = ""


class Row(NamedTuple):
    words: str
    detail: str = ""
    picture: str = ""
    accent: Accent = "plain"
    trinkets: Sequence[str] = ()  # small pictures
    cards: Sequence[Card] = ()


@dataclass
class Pane:
    title: str
    rows: Sequence[Row] = ()
    notes: Sequence[str] = ()
    tiles: Sequence[Knob] = ()  # two to a row
    knobs: Sequence[Knob] = ()
    fools: Sequence[str] = ()  # faces under caps
    field: str = ""  # what a line of text is for
    may_close: bool = True


def pane_of(handset: Handset) -> Pane | None:
    _, session = handset.language, handset.session
    state, table = session.state, session.state.table
    if not session.is_open or not table:
        notes = [wording.cause(_, state.cause)] if state.cause else []
        rows = _tally(_, handset, table).rows if table else ()
        return Pane(_("The game is over"), rows, notes, may_close=False)
    if table.namer is not None and table.namer == state.seat:
        return _naming(_, handset)
    if handset.pane:
        return _PANES[handset.pane](_, handset, table)
    return None if session.public or table.stage is not Stage.LOBBY else _lobby(_, handset, table)


def _lobby(_: Language, handset: Handset, table: Table) -> Pane:
    state, settings = handset.session.state, table.settings
    rows = [
        _person(_, table, each, wording.status(_, table, each, state.me))
        if each
        else Row(_("Free seat"))
        for each in table.seats
    ]
    notes = [
        rule_words.rules_name(_, settings.rules),
        results.watching(_, state) or _("The host deals when everyone is here."),
    ]
    knobs = [*_onward(_, handset, table, _("I am ready")), *_around(_, handset)]
    return Pane(settings.name, rows, notes, knobs=knobs, may_close=False)


def _result(_: Language, handset: Handset, table: Table) -> Pane:
    ended, state = handset.ended, handset.session.state
    assert ended
    rows = []
    for seat in results.ranking(ended):
        row = _person(_, table, ended.players[seat])
        rows.append(row._replace(accent="red" if seat in ended.outcome.durak else "plain"))
    return Pane(
        results.title(_, ended),
        rows,
        [results.joke(_, ended, table), results.between_games(_, state)],
        knobs=[*_onward(_, handset, table, _("Play again")), *_around(_, handset)],
        fools=[urls.avatar(ended.players[seat].avatar) for seat in ended.outcome.durak],
    )


def _onward(_: Language, handset: Handset, table: Table, words: str) -> Iterator[Knob]:
    session, state = handset.session, handset.session.state
    if state.score and state.score.offer:
        yield Knob(_("Pick a charm"), partial(handset.open, "charms"), "star", "red")
    elif state.me and state.seat is None:
        ask = partial(session.ask_for_seat, not state.me.asking)
        yield Knob(_("Only watch") if state.me.asking else _("Ask for a seat"), ask, "person")
    elif state.me:
        may = not state.me.ready and table.stage is Stage.LOBBY
        yield Knob(words if may else _("Waiting…"), session.start, "play", "red", may)
    if table.is_match_over:
        yield Knob(_("The podium"), partial(handset.open, "podium"), "trophy", "gold")


def _around(_: Language, handset: Handset) -> Iterator[Knob]:
    yield Knob(_("Chat"), partial(handset.open, "chat"), "chat", lit(handset.has_unread))
    yield Knob(_("Menu"), partial(handset.open, "menu"), "menu")


def _menu(_: Language, handset: Handset, table: Table) -> Pane:
    session, state, controller = handset.session, handset.session.state, handset.controller

    def closing(run: Callable[[], object]) -> Callable[[], object]:
        def close_and_run() -> None:
            handset.open(None)
            run()

        return close_and_run

    def switch_done() -> None:
        controller.says_done = not controller.says_done

    tiles = [
        Knob(_("Rules"), partial(handset.open, "rules"), "rules"),
        Knob(_("Scoreboard"), partial(handset.open, "tally"), "trophy", enabled=bool(table.played)),
    ]
    if table.stage is Stage.PLAYING:
        tiles.append(Knob(_("Last moves"), partial(handset.open, "log"), "log"))
    if table.stage is Stage.PLAYING and state.seat is not None:
        undo, away = undo_action(_, session), partial(session.stand_in, state.seat)
        tiles += [
            Knob(undo.words, closing(undo.run), undo.icon, enabled=undo.enabled),
            Knob(_("Back in a minute"), closing(away), "away"),
            Knob(_("Pause"), closing(session.pause), "pause"),
        ]
        if table.settings.hints:
            tiles.append(Knob(_("Hint"), closing(handset.ask_hint), "hint"))
        if table.settings.counter:
            count, accent = closing(handset.toggle_counter), lit(handset.is_counting)
            tiles.append(Knob(_("Card counter"), count, "counter", accent))
    words = _("Say Done when I have nothing to add")
    tiles.append(Knob(words, switch_done, "done", lit(controller.says_done)))
    tiles.append(Knob(_("Leave the table"), partial(handset.open, "leave"), "quit"))
    knobs = [
        Knob(name, partial(handset.speak, code), accent=lit(code == _.code))
        for code, name in LANGUAGES.items()
    ]
    return Pane(_("Menu"), tiles=tiles, knobs=knobs)


def _leave(_: Language, handset: Handset, table: Table) -> Pane:
    knobs = (
        Knob(_("Leave"), handset.leave, "quit", "red"),
        Knob(_("Stay"), partial(handset.open, None)),
    )
    return Pane(_("Leave the game?"), knobs=knobs)


def _rules(_: Language, handset: Handset, table: Table) -> Pane:
    rules, customs = table.settings.rules, table.settings.customs
    starred = rule_words.differences(_, rules, customs) + rule_words.charm_lines(_, handset.session)
    rows = [
        *(Row("", line, urls.icon("star")) for line in starred),
        *(Row("", _(line), urls.icon(icon)) for icon, line in rule_words.STEPS),
        *(Row("", line, urls.icon("done")) for line in rule_words.basics(_, rules)),
    ]
    return Pane(rule_words.rules_name(_, rules), rows)


def _log(_: Language, handset: Handset, table: Table) -> Pane:
    public, sitters = handset.session.public, handset.board.dressing.sitters
    rows = [
        Row(
            sitters[seat].name,
            _(verb),
            urls.avatar(sitters[seat].avatar),
            lit(public is not None and bout == public.bouts),
            cards=move.cards if move.target is None else (move.target, *move.cards),
        )
        for bout, seat, verb, move in (last_moves(public) if public else ())
    ]
    return Pane(_("Last moves"), rows, [] if rows else [_("None yet")])


def _chat(_: Language, handset: Handset, table: Table) -> Pane:
    def emote(which: Emote) -> None:
        handset.session.emote(which)
        handset.open(None)

    rows = [
        Row(
            wording.player_name(_, each.player),
            wording.said(_, each),
            urls.avatar(each.player.avatar),
        )
        for each in handset.chat
    ]
    tiles = [
        Knob(wording.emote_words(_, each), partial(emote, each), picture=urls.emote(each))
        for each in Emote
    ]
    return Pane(_("Chat"), rows, tiles=tiles, field=_("Say something…"))


def _tally(_: Language, handset: Handset, table: Table) -> Pane:
    rows = [_score(_, row, wording.tally_words(_, row)) for row in results.evening(table)]
    return Pane(_("The evening's scoreboard"), rows, [wording.games_played(_, table)])


def _podium(_: Language, handset: Handset, table: Table) -> Pane:
    ranked = results.podium(table)
    rows = [
        _score(_, row, figure(_, row.points))._replace(accent=lit(row.points == ranked[0].points))
        for row in ranked
    ]
    return Pane(_("The podium"), rows)


def _charms(_: Language, handset: Handset, table: Table) -> Pane:
    row, wanted = handset.session.state.score, handset.wanted
    held, offered = (row.charms, row.offer) if row else ((), ())

    def finish(charm: Charm | None, dropped: Charm | None) -> None:
        handset.session.pick_charm(charm, dropped)
        handset.open("result" if handset.ended else None)

    def choose(charm: Charm) -> None:
        if wanted:
            finish(wanted, charm)
        elif len(held) < MOST_CHARMS:
            finish(charm, None)
        else:
            handset.wanted = charm

    blurbs = {charm: charm_blurb(_, charm) for charm in (held if wanted else offered)}
    tiles = [
        Knob(name, partial(choose, charm), picture=urls.charm(charm), detail=line)
        for charm, (name, line) in blurbs.items()
    ]
    keep = [Knob(_("Keep mine"), partial(finish, None, None))] * (len(held) >= MOST_CHARMS)
    title = _("Pick a charm")
    if wanted:
        title = _("Which one goes, for {charm}?").format(charm=charm_blurb(_, wanted).name)
    return Pane(title, tiles=tiles, knobs=keep)


def _naming(_: Language, handset: Handset) -> Pane:
    tiles = [
        Knob(
            suit_words(_, suit), partial(handset.session.name_trump, suit), picture=urls.suit(suit)
        )
        for suit in range(len(SUITS))
    ]
    note = _("You deal, so you choose, before seeing a card.")
    return Pane(_("Name trumps"), notes=[note], tiles=tiles, may_close=False)


def _person(_: Language, table: Table, player: Player, status: str = "") -> Row:
    row = Row(wording.player_name(_, player), status, urls.avatar(player.avatar))
    if status or not (score := table.score_of(player)):
        return row
    if not table.settings.arcade:
        return row._replace(detail=wording.tally_words(_, score))
    return row._replace(detail=figure(_, score.points), trinkets=[*map(urls.charm, score.charms)])


def _score(_: Language, score: Score, detail: str) -> Row:
    return Row(wording.player_name(_, score), detail, urls.avatar(score.avatar))


_PANES: dict[PaneName, Callable[[Language, Handset, Table], Pane]] = {
    "menu": _menu,
    "leave": _leave,
    "rules": _rules,
    "log": _log,
    "chat": _chat,
    "tally": _tally,
    "result": _result,
    "charms": _charms,
    "podium": _podium,
}
