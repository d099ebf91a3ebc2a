import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.record import MAX_BYTES, About, Record, RecordError, read_record, write_record
from tests.notation import cards, random_deal, random_play, rngs

CLEAN = """\
{"durak": 1, "rules": "classic", "trump": "H", "hands": [["7S", "7C", "8D"], ["6D", "TH"]], "lead": 0}
{"seat": 0, "move": "attack 7S 7C"}
{"seat": 1, "move": "cover 7S TH"}
{"seat": 1, "move": "take"}
"""  # noqa: E501


def test_a_record_replays_to_its_last_position():
    assert read_record(CLEAN.encode()).world().hands == [cards("8D"), cards("6D TH 7S 7C")]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.lower(),
        CLEAN.replace("TH", "10H"),
        CLEAN.replace("7S", "7♠").replace("TH", "10♥\ufe0f").replace('"H"', '"♥"'),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n \n"),
        "\ufeff" + CLEAN,
        "\ufeff\r\n" + CLEAN,
        CLEAN.rstrip(),
    ],
)
def test_a_record_as_people_save_it_reads_like_a_clean_one(saved):
    assert read_record(saved.encode()) == read_record(CLEAN.encode())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"8D"', '"7S"', "line 1: 7S appears twice"),
        ('"8D"', '"2D"', "line 1: 2D is not in a deck of 36"),
        ('"8D"', '"8X"', "line 1: '8X' is not a card"),
        ('"classic"', '{"jokers": true}', "line 1: unknown option 'jokers'"),
        ('"classic"', '"teams"', "line 1: teams need 4, 6 or 8 seats"),
        ('"durak": 1', '"durak": 2, "new": 0', "line 1: format version 2 needs a newer"),
        ('"lead": 0', '"lead": 2', "line 1: the lead and the dealer must be seats"),
        ('"lead": 0', '"tallon": []', "line 1: .*unknown field `tallon`"),
        ('"lead": 0', '"talon": ["AS"]', "line 1: .*must be a trump"),
        ('"lead": 0', '"known": [["TH"], []]', "line 1: TH is known in seat 0"),
        ('"lead": 0', '"players": ["Ann"]', "line 1: players must have one entry"),
        ("cover 7S TH", "cover 7S 6D", "line 3: seat 1 cannot cover 7S 6D: a cover must be"),
        ("cover 7S TH", "cover 7S", "line 3: wrong number of cards"),
        ("7S 7C", "7S 7S", "line 2: the move names a card twice"),
        ('"take"', '"fold"', "line 4: 'fold' is not a move"),
        ('"take"}', '"take"', "line 4: "),
        ('{"seat": 0', '\n\n{"seat": 5', "line 4: there is no seat 5"),
        ('"classic"', '{"deck": ' + "[" * 5000, "line 1: "),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(CLEAN.replace(old, new).encode())


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"", "empty"), (CLEAN.encode("utf-16"), "UTF-8"), (b" " * (MAX_BYTES + 1), "at most")],
    ids=["empty", "utf-16", "huge"],
)
def test_what_is_no_record_is_refused(data, message):
    with pytest.raises(RecordError, match=message):
        read_record(data)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.integers(0, len(CLEAN)), st.integers(0, 4), st.binary(max_size=4))
def test_damage_anywhere_is_read_or_refused_cleanly(place, lost, junk):
    data = CLEAN.encode()
    try:
        record = read_record(data[:place] + junk + data[place + lost :])
    except RecordError as error:
        assert str(error).startswith("line ")
    else:
        assert read_record(write_record(record)) == record


@settings(max_examples=30, derandomize=True, deadline=None)
@given(rngs)
def test_a_written_game_reads_back_the_same(rng):
    deal = random_deal(rng)
    world = deal.world()
    while world.public.durak is None:
        world.play(*random_play(world, rng))
    players = tuple(f'Аня "{seat}"\n\u2028' for seat in range(len(deal.hands)))
    record = Record(deal, world.public.log, players, About(seat=1, durak=world.public.durak))
    assert read_record(write_record(record)) == record
