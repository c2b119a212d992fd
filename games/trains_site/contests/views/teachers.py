"""A teacher's side of a contest: its round, one student's work, and everyone's files."""

from functools import wraps

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.classrooms.models import Room
from games.classrooms.rounds import catch_up
from games.classrooms.views.rooms import in_own_room
from games.common.downloads import download
from games.common.forms import number_up_to
from games.common.live.signals import signal
from games.common.pages import Request, View
from games.common.refusal import Refusal
from games.common.text import counted
from games.trains_site.contests import handing_in, rounds
from games.trains_site.contests.activity import Contest
from games.trains_site.contests.hosting import bot_of, rounds_topic, student_context
from games.workshop.models import Run


def in_own_contest(view: View) -> View:
    @wraps(view)
    def wrapped(request: Request, room: Room, **arguments: object) -> HttpResponse:
        if room.activity_slug != Contest.slug:
            raise Http404
        return view(request, room, **arguments)

    return in_own_room(wrapped)


@require_POST
@in_own_contest
def finish_round(request: Request, room: Room) -> HttpResponse:
    for tournament in Contest(room).current_games:
        tournament.finish_now()
    catch_up(room)
    return redirect(room)


@require_POST
@in_own_contest
def retry_round(request: Request, room: Room) -> HttpResponse:
    rounds.retry(room)
    signal(rounds_topic(room))
    return redirect(room)


@require_safe
@in_own_contest
def student(request: Request, room: Room, student_id: int) -> HttpResponse:
    """Shows the entry, or the version that is asked for. Version 0 is the draft."""
    student = get_object_or_404(room.students, pk=student_id)
    bot = bot_of(student)
    if room.hides_names:  # The projector leads here.
        student.name = student.hidden_name
    number = number_up_to(request.GET.get("version", ""), 10**9)
    shown = bot.last_passed if number is None else bot.versions.filter(number=number).first()
    games = bot.runs.filter(kind=Run.Kind.TRY).exclude(outcome_data=b"").defer("options_data")
    lines = (shown.source if shown else bot.draft).split("\n")
    context = student_context(student, bot) | {"shown": shown, "lines": lines, "games": games}
    context["versions"] = bot.versions.defer("source", "helpers")
    return render(request, "trains_site/contests/student.html", context)


@require_safe
@in_own_contest
def download_sources(request: Request, room: Room) -> HttpResponse:
    return download(f"bots-{room.code}.zip", handing_in.as_zip(room), "application/zip")


@require_http_methods(["GET", "HEAD", "POST"])
@in_own_contest
def enter_files(request: Request, room: Room) -> HttpResponse:
    problems: list[str] = []
    if request.method == "POST":
        try:
            sources, problems = handing_in.read(request.FILES.getlist("files"))
            handing_in.import_bots(room, sources)
        except ValidationError as error:
            sources, problems = {}, error.messages
        except Refusal as refusal:
            sources, problems = {}, [f"Nothing was entered. {refusal}"]
        if sources:
            messages.success(request, f"{counted(len(sources), 'bot')} entered, to be checked.")
        if sources and not problems:
            return redirect(room)
        problems = problems or ["There is no Python file among these."]
    return render(
        request, "trains_site/contests/enter_files.html", {"room": room, "problems": problems}
    )
