from games.workshop.differences import compare


def test_a_small_change_to_a_long_text_shows_as_small():
    old = [f"x = {n}" for n in range(3000)]
    lines = compare("\n".join(old), "\n".join([*old[:1500], "new", *old[1500:]]))
    assert [line.text for line in lines if line.kind != "same"] == ["new"]


def test_texts_that_are_too_hard_to_match_show_as_replaced_with_no_line_lost():
    old = [str(n % 100) for n in range(2000)]
    new = old[::-1]
    lines = compare("\n".join(old), "\n".join(new))
    assert [line.text for line in lines if line.old] == old
    assert [line.text for line in lines if line.new] == new
    assert sum(line.kind == "same" for line in lines) < 20
