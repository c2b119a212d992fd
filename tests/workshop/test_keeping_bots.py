"""A visitor's bots are listed, merged, erased and pruned as their games are."""

from datetime import timedelta

from django.core.management import call_command
from django.utils import timezone

from games.workshop import visitors
from games.workshop.models import Bot, Version
from tests.classrooms.school import new_teacher
from tests.pages import parse
from tests.trains_site.contests.contest import Contest
from tests.visitors.stored import stored_rows
from tests.workshop.author import Author


def test_the_history_lists_a_bot_until_it_is_forgotten(client, stranger):
    Author(client).press("", "# Wilhelmina’s")
    Author(stranger).press("", "# Bob’s")
    assert parse(client.get("/history/")).select('main a[href="/workshop/tic-tac-toe/"]')
    client.post("/history/forget/")
    assert (b"Wilhelmina" in stored_rows(), Version.objects.get().source) == (False, "# Bob’s")


def test_merging_two_bots_loses_the_code_of_neither(client, stranger):
    laptop, phone = Author(client), Author(stranger)
    for name, author in [("laptop", laptop), ("phone", phone)]:
        author.press("", f"# saved on the {name}")
        author.press("draft/", f"# typed on the {name}")
    phone.client.post(f"{phone.url}hint/", {"goal": "legal"})
    Author(stranger, "trains").press("", "# only on the phone")
    visitors.merge(phone.bot.visitor, laptop.bot.visitor)
    assert (laptop.draft(), laptop.bot.hints) == ("# typed on the phone", {"legal": 1})
    assert laptop.sources() == [
        "# saved on the phone",
        "# typed on the laptop",
        "# saved on the laptop",
    ]
    assert Author(client, "trains").draft() == "# only on the phone"


def test_pruning_takes_untouched_bots_but_no_students(client, stranger):
    contest = Contest(new_teacher("teacher"))
    contest.join("Ann")[0].post(f"{contest.join_url}bot/", {"source": "# a student’s"})
    Author(client).press("", "# old")
    Bot.objects.update(changed=timezone.now() - timedelta(days=31))
    Author(stranger).press("", "# new")
    call_command("prune", days=30)
    assert set(Bot.objects.values_list("draft", flat=True)) == {"# a student’s", "# new"}
