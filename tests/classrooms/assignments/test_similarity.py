from itertools import combinations
from random import Random

import pytest

from games.classrooms.assignments import similarity
from games.classrooms.assignments.similarity import closest, lines_with, runs_in, share
from tests.classrooms.assignments.programs import (
    DISTINCTIVE,
    HONEST,
    SHORT,
    answer,
    disguised,
    house_bot,
)

PLANNER, OWN = house_bot("Planner"), answer("trains", "beats-planner")


def alike(one, other):
    return share(runs_in(one), runs_in(other))


@pytest.mark.parametrize("source", [PLANNER, OWN, house_bot("Surveyor"), DISTINCTIVE], ids=range(4))
def test_a_disguised_copy_is_found(source):
    assert alike(source, disguised(source)) > 0.75


def test_padding_or_a_syntax_error_hides_no_copy():
    assert alike(OWN, f"{PLANNER}\n{OWN}") == 1
    assert alike(OWN, f"print('oops\ndef (:\n{OWN}") == 1


def test_bots_that_were_written_apart_are_not_alike():
    for one, other in combinations(
        [PLANNER, OWN, house_bot("Surveyor"), DISTINCTIVE, *HONEST, *SHORT], 2
    ):
        assert alike(one, other) == 0


@pytest.mark.parametrize(("slug", "goal"), [("kata", "tests"), ("tic-tac-toe", "blocks")])
def test_a_short_program_is_too_short_to_tell_even_from_itself(slug, goal):
    assert alike(answer(slug, goal), answer(slug, goal)) == 0


def test_a_usual_way_to_win_block_score_or_guess_is_too_short_to_tell():
    assert [source for source in SHORT if alike(source, source) and "return -1" not in source] == []


def test_code_in_comments_and_strings_is_no_code():
    commented = "\n".join(f"# {line}" for line in OWN.split("\n"))
    assert runs_in(commented) == runs_in(repr(OWN)) == runs_in(f"'''{HONEST[0]}'''") == set()


def test_the_marked_lines_are_those_in_common():
    text = (
        '"""Two\nlines."""\nx = 1\n# A comment\nfor a in b:\n    c[a] = d[a] + e(a)\nwhile y: pass'
    )
    assert lines_with(runs_in("for i in j: k[i] = l[i] + m(i)"), text) == {5, 6}


def test_the_quick_search_agrees_with_comparing_every_pair():
    random = Random(1)
    stock = [set(random.sample(range(2000), 400)) for _ in range(20)]
    programs = {
        key: {str(run) for run in random.sample(sorted(stock[key % 20]), random.randint(100, 400))}
        for key in range(60)
    }
    expected = {
        (one, other, found)
        for one in programs
        for other in programs
        if one != other and (found := share(programs[one], programs[other]))
    }
    found = {(key, *match) for key, matches in closest(programs).items() for match in matches}
    assert found == expected != set()


def test_each_of_many_copies_gets_a_few_matches():
    found = closest(dict.fromkeys(range(40), runs_in(OWN)))
    assert [len(found[key]) for key in range(40)] == [similarity.MAX_MATCHES] * 40


def test_only_the_longest_programs_are_cut():
    assert similarity.length_limit([6_000] * 300) is None
    assert similarity.length_limit([1_000] * 200 + [100_000] * 100) == 18_000
