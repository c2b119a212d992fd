"""Values come out of a stream the same, however they are laid out and cut up."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.trains.remote.stream import BrokenStream, Stream

TEXT = st.text('[]{}"\\ \né😀a', max_size=6)
VALUES = st.recursive(
    TEXT | st.none() | st.booleans() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)


def values_in(data, packet, limit=100_000):
    stream, values = Stream(), []
    for start in range(0, len(data), packet):
        stream.add(data[start : start + packet])
        while (value := stream.take(limit)) is not None:
            values.append(value)
    return values


@settings(derandomize=True, deadline=None)
@given(
    values=st.lists(TEXT | st.lists(VALUES, max_size=3), max_size=4),
    gap=st.sampled_from(["", "\r\n", " " * 5000]),
    indent=st.sampled_from([None, 2]),
    packet=st.sampled_from([1, 3, 10, 10_000]),
)
def test_any_layout_in_any_packets(values, gap, indent, packet):
    text = gap.join(json.dumps(value, indent=indent, ensure_ascii=False) for value in values)
    assert values_in(text.encode(), packet) == values


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(b'[]{}"\\,:1e \xff\n'), max_size=12).map(bytes))
def test_any_bytes_give_values_or_a_broken_stream(data):
    with suppress(BrokenStream):
        assert values_in(data, 1) == values_in(data, 100)


def test_the_limit_is_for_each_value():
    assert values_in(b'"abc"\n"def"\n', 100, limit=5) == ["abc", "def"]
    with pytest.raises(BrokenStream, match="at most 5 bytes"):
        values_in(b'"abcd"', 100, limit=5)
