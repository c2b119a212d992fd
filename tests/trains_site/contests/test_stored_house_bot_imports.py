from importlib import import_module

import pytest
from django.apps import apps
from pytest_django.asserts import assertContains

from games.trains_site.tournaments.models import Tournament
from games.workshop.models import Bot, Version
from tests.trains_site.contests.contest import WORKING

migration = import_module("games.trains_site.contests.migrations.0013_house_bot_imports")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("\nfrom games.trains.strategies.planner import Planner", 2),
        ("from games.trains.strategies import (\n    hold_10,\n)", 1),
        ("def f():\n    import games.trains.strategies.surveyor as s", 2),
        ("# from games.trains.strategies.planner import Planner", 0),
        ("from games.trains.strategy import Strategy", 0),
    ],
)
def test_only_a_real_import_counts(text, line):
    assert migration.line_of_import(text) == line


def test_the_student_is_told_why_and_no_round_enters_it(contest, ann):
    contest.save(ann, WORKING)
    source = f"from games.trains.strategies.planner import Planner\n{WORKING}"
    Version.objects.update(source=source)
    Bot.objects.update(draft=source)

    migration.refuse(apps, None)

    page = ann.get(contest.join_url)
    assertContains(page, "Version 1 is not entered.")
    assertContains(page, "your bot cannot import them")
    assert "your bot cannot import them" in Version.objects.get().why_not_passed
    contest.do("start", deals=2, house_bots="on")
    assert not Tournament.objects.exists()
