"""All that a phone shows at one moment, as the plain data that `page/frame.d.ts` describes."""

import math
from collections.abc import Iterable
from functools import cache, partial

from assets.make.moods import Mood
from assets.make.palette import SUIT_TINTS
from engine.cards import ACE, JACK, SUITS, Card, Seat, card_name, each, rank_of, suit_of
from game.phone import urls
from game.phone.handset import Handset
from game.phone.panes import Knob, Pane, pane_of
from game.present import cues, results, study_words
from game.present.actions import Action, lit, move_actions
from game.present.arcade_words import charm_blurb, figure, in_a_line
from game.present.banner import banner
from game.present.card_words import card_words, court_letters, index_of, suit_words
from game.present.hands import arrange
from game.present.language import Language
from game.present.picture import LONGEST_NOSE, Duty, cards_words, duty_words, room_words
from game.present.tableau import Cue, Tone
from game.present.touch import SPOT_SIGNS, Spot, Target, table_with

type Data = dict[str, object]


def frame_of(handset: Handset) -> Data:
    """The handset remembers what its buttons do, and forgets its effects."""
    _, board, session = handset.language, handset.board, handset.session
    handset.buttons = {}
    notice, pane = banner(_, session) if session.is_open else None, pane_of(handset)
    tools = (
        Knob(_("Chat"), partial(handset.open, "chat"), "chat", lit(handset.has_unread)),
        Knob(_("Menu"), partial(handset.open, "menu"), "menu"),
    )
    words, tone = _cue(handset)
    frame: Data = {
        "language": _.code,
        "moment": handset.moment,
        "over": handset.has_parted,
        "seats": [_seat(handset, seat) for seat in range(len(board.dressing.sitters))][
            : board.picture.seats
        ],
        "viewer": board.viewer,
        **_piles(handset),
        **_cards(handset),
        "cue": {"words": words, "tone": tone.name.lower()},
        "moves": _moves(handset),
        "tools": _knobs(handset, "tool", tools),
        "banner": notice
        and {
            "words": notice.words,
            "rings": notice.rings,
            "knobs": _knobs(handset, "banner", (Knob(*answer) for answer in notice.answers)),
        },
        "pane": pane and _pane(handset, pane),
        "effects": list(board.effects),
    }
    board.effects.clear()
    handset.is_stale = False
    return frame


def _cue(handset: Handset) -> Cue:
    _, controller = handset.language, handset.controller
    if handset.hint and not (controller.complaint or controller.chosen):
        cue = Cue(study_words.hint_line(_, handset.hint), Tone.ADVICE)
    else:
        cue = cues.prompt(_, controller)
    handset.board.dress(cue=cue)
    return handset.board.cue(_)


def _seat(handset: Handset, seat: Seat) -> Data:
    _, board, clock = handset.language, handset.board, handset.session.state.clock
    picture, sitter, standing = board.picture, board.dressing.sitters[seat], board.picture.standing
    shown = (
        [] if seat == board.viewer else arrange(each(picture.faces[seat]), picture.trump, "rank")
    )
    points = figure(_, standing.points[seat] + (sitter.banked or 0)) if standing else ""
    is_timed = clock and seat in cues.timed_seats(clock)
    return {
        "name": sitter.name,
        "picture": urls.avatar(sitter.avatar, board.moods.get(seat, Mood.CALM)),
        "count": picture.counts[seat],
        "duty": picture.duties[seat].name.lower(),
        "doing": duty_words(_, picture, seat),
        "awaited": seat in picture.awaited,
        "team": (seat - (board.viewer or 0)) % 2 if picture.teams else None,
        "badge": urls.icon(sitter.badge),
        "cap": picture.duties[seat] is Duty.DURAK,
        "epaulettes": sitter.epaulettes,
        "nose": picture.noses[seat] / LONGEST_NOSE if picture.noses else 0,
        "clock": math.ceil(handset.session.time_left()) / clock.length if clock and is_timed else 0,
        "cards": [_face(_.code, card) for card in shown],
        "points": f"{points} ×{standing.multipliers[seat]}" if standing else "",
        "charms": [
            {"picture": urls.charm(charm), "words": in_a_line(_, charm_blurb(_, charm))}
            for charm in (picture.charms[seat] if picture.charms else ())
        ],
    }


def _piles(handset: Handset) -> Data:
    _, picture = handset.language, handset.board.picture
    trump = picture.trump
    return {
        "talon": picture.talon,
        "talonWords": cards_words(_, picture.talon) if picture.talon else _("Trumps"),
        "turnedUp": None if picture.trump_card is None else _face(_.code, picture.trump_card),
        "trump": None
        if trump is None
        else {"suit": SUITS[trump], "picture": urls.suit(trump), "words": suit_words(_, trump)},
        "discard": picture.discard,
        "room": "" if picture.room is None else room_words(_, picture.room),
        "watching": results.watching(_, handset.session.state),
    }


def _cards(handset: Handset) -> Data:
    _, board, controller = handset.language, handset.board, handset.controller
    picture, touch, advice = board.picture, board.dressing.touch, board.dressing.advice
    advised = (*advice.cards, advice.target) if advice else ()

    def lying(card: Card) -> Data:
        mark = "accused" if card == picture.accused else "advised" if card in advised else ""
        return _face(_.code, card) | {"mark": mark}

    def held(card: Card) -> Data:
        press = controller.press_of(card)
        marks = {
            "chosen": card in touch.chosen,
            "queued": card in touch.queued,
            "advised": card in advised,
            "dim": touch.playable is not None and not press,
            "waits": press and touch.must_wait,
            "playable": press and touch.playable is not None,
        }
        targets = touch.targets if card in touch.chosen else controller.choices_for([card])
        return _face(_.code, card) | {
            "mark": next((mark for mark, is_on in marks.items() if is_on), ""),
            "press": _(press.words) if press else "",
            "targets": _names(targets),
        }

    pairs = table_with(picture.table, touch.pending)
    down = {card for pair in pairs for card in pair}
    slots = [*touch.offered, *(spot for spot in touch.targets if spot is Spot.FIELD)]
    return {
        "pairs": [[lying(card) for card in pair if card is not None] for pair in pairs],
        "hand": [
            held(card) for card in board.hand if board.viewer is not None and card not in down
        ],
        "targets": _names(touch.targets),
        "slots": [
            {"name": spot.name, "icon": urls.icon(icon), "words": _(words) if words else _("Play")}
            for spot, (icon, words) in SPOT_SIGNS.items()
            if spot in slots
        ],
    }


def _moves(handset: Handset) -> list[Data]:
    _ = handset.language
    if handset.ended:
        result = Knob(_("Result"), partial(handset.open, "result"), "crown", "red")
        return _knobs(handset, "result", [result])
    return [_action(handset, action) for action in move_actions(_, handset.controller)]


def _action(handset: Handset, action: Action) -> Data:
    knob = Knob(action.words, action.run, action.icon, action.accent, action.enabled)
    return _knob(handset, action.command.name, knob) | {"advised": action.advised}


def _pane(handset: Handset, pane: Pane) -> Data:
    _ = handset.language
    # What is opened over the result goes back to it.
    behind = handset.ended and handset.pane != "result"
    close = Knob(_("Close"), partial(handset.open, "result" if behind else None), "close")
    return {
        "title": pane.title,
        "fools": pane.fools,
        "notes": [note for note in pane.notes if note],
        "rows": [
            row._asdict() | {"cards": [_face(_.code, card) for card in row.cards]}
            for row in pane.rows
        ],
        "tiles": _knobs(handset, "tile", pane.tiles),
        "knobs": _knobs(handset, "pane", pane.knobs),
        "field": pane.field,
        "close": _knob(handset, "close", close) if pane.may_close else None,
    }


def _knobs(handset: Handset, place: str, knobs: Iterable[Knob]) -> list[Data]:
    return [_knob(handset, f"{place} {knob.words}", knob) for knob in knobs]


def _knob(handset: Handset, name: str, knob: Knob) -> Data:
    if knob.enabled:
        handset.buttons[name] = knob.run
    return {
        "id": name,
        "words": knob.words,
        "icon": urls.icon(knob.icon),
        "accent": knob.accent,
        "enabled": knob.enabled,
        "picture": knob.picture,
        "detail": knob.detail,
    }


def _names(targets: Iterable[Target]) -> list[str]:
    return [target.name if isinstance(target, Spot) else card_name(target) for target in targets]


@cache
def _face(language: str, card: Card) -> Data:
    _ = Language(language)
    return {
        "name": card_name(card),
        "words": card_words(_, card),
        "index": index_of(court_letters(_), rank_of(card)),
        "ink": SUIT_TINTS[SUITS[suit_of(card)]].ink,
        "court": JACK <= rank_of(card) < ACE,
    }
