"""A file is compiled once, and nothing shows whether it was compiled before."""

import pytest

from tests.sandbox.programs import run


@pytest.mark.parametrize("padding", [0, 200_000])
def test_a_file_gives_the_same_result_for_the_same_fuel_each_time(padding):
    text = f"print('hello')\n1 / 0\n# {'x' * padding}"
    first, again = run(text), run(text)
    assert first == again
    assert (first.printed, first.fault.line) == ("hello\n", 2)
    assert "1 / 0" in first.errors


def test_a_warning_is_shown_each_time():
    for _ in range(2):
        result = run("x = 1 is 1")
        assert (result.fault, "SyntaxWarning" in result.errors) == (None, True)
