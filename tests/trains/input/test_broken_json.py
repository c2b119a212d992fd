"""Files that are not JSON are refused with the cause, the line and the column."""

import pytest

from tests.trains.input.examples import CLEAN, refusal


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "empty"),
        (" \n ", 1, 1, "empty"),
        ('["red",\n "blue",\n]', 2, 8, "trailing comma"),
        ('{"width": 1,}', 1, 12, "trailing comma"),
        ("[1]\r\n// deck", 2, 1, "comment"),
        ("[1,\r\r /* x */ 2]", 3, 2, "comment"),
        ("# map\n{}", 1, 1, "comment"),
        ("[“red”]", 1, 2, "curly quote"),
        ('["red”, "blue"]', 1, 6, "curly quote"),
        ('["red”]', 1, 6, "curly quote"),
        ("{'width': 1}", 1, 2, "single quote"),
        ("```json\n[]\n```", 1, 1, "code fence"),
        ("[]\n```", 2, 1, "code fence"),
        ('["red"]}', 1, 8, "stray }"),
        ('["red"}', 1, 7, "needs ]"),
        ('["red", "blue"\n', 1, 15, "cut off"),
        ('["red", "bl', 1, 9, "cut off"),
        ('["red", "bl\n', 1, 12, "cut off"),
        ("[tru", 1, 2, "cut off"),
        ('["red\n, "blue"]', 1, 6, "closing quote"),
        ('["red" "blue"]', 1, 8, "comma or a bracket missing"),
        ("{}, []", 1, 3, "outside all brackets"),
        ("{width: 100}", 1, 2, "key in double quotes"),
        ('{"width" = 100}', 1, 10, "colon"),
        ("[red, blue]", 1, 2, "double quote missing"),
        ('["red", ...]', 1, 9, "ellipsis"),
        ("[(1, 2)]", 1, 2, "round bracket"),
        ("[None]", 1, 2, "Python"),
        ("[007]", 1, 3, "leading zero"),
        ('["NaN", NaN]', 1, 9, "NaN"),
        ("[-1, -Infinity]", 1, 6, "-Infinity"),
        pytest.param(f"[1, {'9' * 5000}]", 1, 5, "15 digits", id="5,000 digits"),
        ('["C:\\maps"]', 1, 5, "backslash"),
        ('["a\tb"]', 1, 4, r"control character (\t)"),
        ("<!DOCTYPE html>", 1, 1, "HTML"),
        ("Here is your map:\n{}", 1, 1, 'the text "Here"'),
    ],
)
def test_cause_line_and_column(text: str, line: int, column: int, cause: str) -> None:
    [problem] = refusal(text).problems
    assert (problem.source, problem.place) == ("in.json", (line, column))
    assert cause in problem.message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n%\xd0\xd4\xc5\xd8\n\x81", "not text"),
        (b"PK\x03\x04\x14\x00", "not text"),
        (b"{\\rtf1\\ansi", "RTF"),
        (b"\x89PNG\r\n\x1a\n\x00", "not text"),
        (b"\x00" * 16, "not text"),
        (b"[\x01]", "Is this a text file?"),
        (b"[\x81\x8d]", "not text"),
        ("[1]".encode("utf-16")[:-1], "cut-off"),
    ],
)
def test_a_file_that_is_not_text(data: bytes, cause: str) -> None:
    [problem] = refusal(data).problems
    assert cause in problem.message


def test_strict_reading_names_an_invisible_space() -> None:
    assert r"non-breaking space (\u00a0)" in str(refusal("\xa0" + CLEAN, strict=True))
