"""Whatever the bytes, a reader returns or refuses cleanly."""

import json
import re
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from games.trains.input import BadInput, kinds_in, preview_tournament
from games.trains.input.questions import Question
from games.trains.input.writing import tournament_to_text
from tests.trains.input.examples import MAP, PLAYERS, STATE, STRATEGIES, read, source

SHORT_TOURNAMENT = MAP + PLAYERS + json.dumps(["red"] * 9)
QUESTION = MAP + STATE + '["Elko", "Reno", "green", 3]'

TOKEN = r'"[^"]*"|\w+|\S'
FLAT_LIST = r"\[[^\[\]]*\]"

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)

AWKWARD = st.sampled_from(
    [
        *"[]{},:\"'\\\x00\xa0\ufeff“-",
        *["", "[]", "{}", "null", "true", "NaN", "1e999", "-1", "0", "4.5", "9" * 400, "9" * 5000],
        *['""', '"Reno"', '"red"', '"width"', r'"\ud800"', r'"\u0000"', "[[1, 2]]", '{"a": {}}'],
    ]
)


@st.composite
def with_tokens_changed(draw: st.DrawFn, text: str) -> bytes:
    tokens = re.findall(draw(st.sampled_from([TOKEN, f"{FLAT_LIST}|{TOKEN}"])), text)
    for _ in range(draw(st.integers(1, 3))):
        tokens[draw(st.integers(0, len(tokens) - 1))] = draw(AWKWARD)
    return " ".join(tokens).encode(draw(st.sampled_from(["utf-8", "utf-16"])))


@st.composite
def with_bytes_changed(draw: st.DrawFn, text: str) -> bytes:
    data = text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])))
    start = draw(st.integers(0, len(data)))
    end = draw(st.integers(start, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[end:]


def assert_readable(refused: BadInput) -> None:
    assert refused.problems
    for line in map(str, refused.problems):
        assert line.isprintable()
        assert len(line) < 1500


@SEEDED
@given(st.binary() | with_bytes_changed(SHORT_TOURNAMENT) | with_tokens_changed(SHORT_TOURNAMENT))
def test_a_tournament_is_read_or_refused(data: bytes) -> None:
    preview = preview_tournament([source(data)], strategies=STRATEGIES)
    assert set(kinds_in(source(data))).isdisjoint(preview.missing)
    with suppress(BadInput):
        read(data, strict=True)
    try:
        game_map, players, cards, _ = read(data)
    except BadInput as refused:
        assert_readable(refused)
        assert preview.problems or preview.missing
    else:
        assert not preview.problems
        assert read(tournament_to_text(game_map, players, cards))[:3] == (game_map, players, cards)


@SEEDED
@given(with_tokens_changed(QUESTION))
def test_a_question_is_read_or_refused(data: bytes) -> None:
    try:
        game_map, state, _ = Question(source(data)).xlegal()
    except BadInput as refused:
        assert_readable(refused)
    else:
        assert len(state.destinations) == 2
        assert set(state.acquired) <= set(game_map.connections)
