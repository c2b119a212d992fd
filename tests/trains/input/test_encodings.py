"""However a file was saved, it gives the text that its author wrote, or says that it guessed."""

import string

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.trains.input import decode, limits
from tests.trains.input.examples import CLEAN, changed, read, refusal

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
# A NUL at the start is how UTF-16 looks without a byte-order mark, and JSON has none.
TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff"))
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@SEEDED
@given(TEXT | TEXT.map(lambda name: changed("Ann", name)))
@example('["Ã©", "Â£", "â€™"]')
@example('{"encoding": "cp1252", "by": "Zoë"}')
@example("+/v8 ë")
def test_valid_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == (text, "UTF-8")


@SEEDED
@given(TEXT, st.sampled_from(["utf-8", *WIDE]), st.sampled_from(["", "\ufeff"]))
def test_every_unicode_encoding_reads_with_or_without_a_mark(name, encoding, mark):
    text = f'["{name}"]'
    assert decode((mark + text).encode(encoding))[0] == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_may_start_with_any_sign(encoding):
    texts = [f"{sign} café" for sign in string.punctuation + "£€"]
    assert [decode(text.encode(encoding))[0] for text in texts] == texts


def test_a_guess_of_windows_1252_gets_a_notice_that_advises_utf_8():
    polish = changed('"width"', '"by": "Łukasz", "width"').encode("cp1250")
    *values, [notice] = read(polish)
    assert tuple(values) == read(CLEAN)[:3]
    assert (notice.source, notice.place) == ("in.json", "")
    assert "read as Windows-1252" in notice.message
    assert "save the file as UTF-8" in notice.message
    assert "text in Windows-1252" in str(refusal(polish, strict=True))


@pytest.mark.parametrize(("byte", "words"), [(b"\xeb", 'the text "ë"'), (b"\x81", "not text")])
def test_one_odd_byte_deep_in_the_largest_file(byte, words):
    half = b" " * (limits.MAX_FILE_BYTES // 2 - 1)
    assert words in str(refusal(half + byte + half))
