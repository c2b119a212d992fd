"""A contest hosts its students' bots, which the workshop edits and judges."""

from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from games.classrooms.models import Room, Student
from games.classrooms.views.rooms import own_rooms
from games.common.jobs.models import UNDER_WAY
from games.common.pages import Request
from games.common.refusal import Refusal
from games.trains.map import Map
from games.trains_site.contests.models import Entry, StudentBot
from games.trains_site.exercise.exercise import Trains
from games.trains_site.tournaments.models import Tournament
from games.workshop.bench import Bench
from games.workshop.models import Bot


def bot_of(student: Student) -> Bot:
    return Bot.objects.filter(student_link__student=student).first() or _start(student)


@transaction.atomic
def _start(student: Student) -> Bot:
    """A student who has just been erased gets one that is not saved, for their last page."""
    Room.objects.select_for_update().filter(pk=student.room_id).first()  # As erasing does.
    if stored := Bot.objects.filter(student_link__student=student).first():
        return stored
    bot = Bot(exercise_slug=Trains.slug, room_id=student.room_id, draft=Trains().starter)
    if Student.objects.filter(pk=student.pk).exists():
        bot.save()
        StudentBot.objects.create(student=student, bot=bot)
    return bot


def bench_of(student: Student) -> Bench:
    bot, room = bot_of(student), student.room
    return Bench(
        bot,
        url=reverse("contests:bot", args=[room.code]),
        page_url=room.join_url,
        key=bot.pk,
        template="trains_site/contests/game.html",
        panel="trains_site/contests/entry.html",
        topic=rounds_topic(room),
        context=student_context(student, bot),
    )


def student_context(student: Student, bot: Bot) -> dict[str, Any]:
    entries = Entry.objects.filter(student=student, score__isnull=False)
    return {
        "student": student,
        "room": student.room,
        "entry": bot.last_passed,
        "scored": entries.select_related("round__round", "round__tournament").order_by("-pk"),
    }


def rounds_topic(room: Room) -> str:
    """Students watch this and not the room, which changes with every classmate's entry."""
    return f"{room.topic}/rounds"


def latest_map(bot: Bot) -> Map | None:
    latest = Tournament.objects.filter(room=bot.room_id).first() if bot.room_id else None
    return latest.map if latest else None


def visible_bots(request: Request) -> Q:
    """A student's own, and those of a teacher's rooms."""
    allowed = Q(student__visitor=request.visitor)
    if request.user.is_authenticated:
        allowed |= Q(student__room__in=own_rooms(request))
    return Q(pk__in=StudentBot.objects.filter(allowed).values("bot"))


def erase_bot(instance: StudentBot, **signal: Any) -> None:
    bot = Bot.objects.filter(pk=instance.bot_id)
    bot.select_for_update().first()  # So that no version is added meanwhile.
    bot.delete()


def show_entry(bot: Bot, **signal: Any) -> None:
    """The projector shows who has an entry. The change is refused if the room has just gone."""
    for room in Room.objects.filter(students__studentbot__bot=bot.pk):
        with suppress(Refusal), room.changing():
            pass


def cancel_rounds(**signal: Any) -> None:
    for tournament in Tournament.objects.filter(status__in=UNDER_WAY).exclude(room=None):
        tournament.cancel()
