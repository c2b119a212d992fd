import pytest
from pytest_django.asserts import assertContains, assertNotContains

from tests.trains_site.tournaments.upload.test_getting_files_in import SAMPLE, entered


def test_options_are_kept_and_a_seed_needs_shuffling(upload):
    upload(SAMPLE, title="Spring cup", rules="course-reference", seed="7")
    assert (entered().title, entered().rules, entered().seed) == (
        "Spring cup",
        "course-reference",
        None,
    )


@pytest.mark.parametrize("seed", [-(2**63), 2**63 - 1])
def test_the_desk_takes_every_seed_that_the_commands_take(upload, seed):
    upload(SAMPLE, shuffled="on", seed=seed)
    assert entered().seed == seed


def test_a_seed_may_have_a_thousands_separator(upload):
    upload(SAMPLE, shuffled="on", seed="1.000")
    assert entered().seed == 1000


@pytest.mark.parametrize("seed", ["seven", 2**63])
def test_a_bad_option_is_refused_and_loses_nothing(upload, seed):
    page = upload(SAMPLE, title="Spring cup", shuffled="on", seed=seed)
    assertContains(page, 'value="Spring cup"')
    assertContains(page, "A seed is a whole number of up to 18 digits.")
    assertNotContains(page, "slot empty")
