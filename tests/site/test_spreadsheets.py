import csv
import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.common.downloads import spreadsheet


def cells(rows, separator):
    text = spreadsheet("names.csv", rows).content.decode("utf-8-sig")
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    return [cell for row in rows for cell in row]


@pytest.mark.parametrize("separator", ",;\t")
@settings(derandomize=True, deadline=None)
@given(name=st.text('a ,;\t\r\n"=+-@', max_size=8))
@example(name="a;=1+1;")
@example(name='a\t"=1')
def test_no_cell_is_a_formula_whichever_separator_is_assumed(separator, name):
    found = cells([[1, name, name], [name, 2, name]], separator)
    assert not [cell for cell in found if cell.lstrip().startswith(tuple("=+-@"))]


def test_other_names_and_numbers_are_unchanged():
    assert cells([["Anne-Marie; Zoë", "a,=1", -3]], ",") == ["Anne-Marie; Zoë", "a,=1", "-3"]
