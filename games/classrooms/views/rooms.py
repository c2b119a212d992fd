"""A teacher's rooms, and the page of one, which the whole class sees on the projector."""

from collections.abc import Sequence
from datetime import timedelta
from functools import wraps
from typing import Any, cast
from uuid import UUID, uuid4
from zlib import crc32

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.classrooms import activities, export, rounds, totals
from games.classrooms.access import teacher_required
from games.classrooms.activities import activity_of
from games.classrooms.codes import read_code
from games.classrooms.contest import Contest, contest_of, offered_contests, set_up_contest
from games.classrooms.forms import RoomForm, StartForm
from games.classrooms.models import MAX_PLAYERS, Room, Student
from games.classrooms.ranking import leaderboard
from games.common.downloads import spreadsheet
from games.common.pages import Request, View, is_up_to_date, nothing_new, render_page, wants_partial
from games.common.phrases import translated
from games.common.refusal import Refusal
from games.common.sharing import others_can_reach, shared_url

TIME_TO_JOIN = timedelta(minutes=1)
ROOMS_PER_PAGE = 25


def in_own_room(view: View) -> View:
    """Hands the view the room. Someone else's room is a 404, so that no code is given away."""

    @wraps(view)
    def wrapped(request: Request, code: str, **arguments: Any) -> HttpResponse:
        room = get_object_or_404(own_rooms(request), code=read_code(code))
        rounds.catch_up(room)
        room.check_in(request.visitor)
        try:
            return view(request, room, **arguments)
        except Refusal as refusal:
            messages.error(request, translated(refusal))
            return redirect("classrooms:index")

    return never_cache(teacher_required(wrapped))


def own_rooms(request: Request) -> QuerySet[Room]:
    rooms = Room.objects.all()
    return rooms if request.user.is_staff else rooms.filter(teachers=request.user.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@teacher_required
def index(request: Request) -> HttpResponse:
    form = RoomForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        slug, key = form.cleaned_data["game"], form.cleaned_data["form_key"]
        return redirect(open_room(cast(User, request.user), slug, key))
    rooms = own_rooms(request).prefetch_related("teachers").annotate(size=Count("students"))
    page = Paginator(rooms.order_by("-created"), ROOMS_PER_PAGE).get_page(request.GET.get("page"))
    choices = [*activities.by_slug().values(), *offered_contests().values()]
    context = {"form": form, "form_key": uuid4(), "page": page, "choices": choices}
    context["rooms"] = [(room, contest_of(room) or activity_of(room)) for room in page]
    return render(request, "classrooms/index.html", context)


@transaction.atomic
def open_room(teacher: User, slug: str, form_key: UUID | None) -> Room:
    contest = offered_contests().get(slug)
    room = Room.open(form_key, teacher=teacher, activity_slug="" if contest else slug)
    if contest:
        set_up_contest(room, contest)
    return room


@require_safe
@in_own_room
def show(request: Request, room: Room) -> HttpResponse:
    """A contest's room shows its contest, until a live game is played or `?live` asks for one."""
    wants_lobby = "live" in request.GET or wants_partial(request)
    if not (room.activity_slug or wants_lobby) and (contest := contest_of(room)):
        return contest.show(request, room)
    if is_up_to_date(request, projector_version(room)):
        return nothing_new()
    if wants_partial(request) and request.GET.get("phase") != room.phase:
        return redirect(room)
    return show_projector(request, room)


def projector_version(room: Room) -> str:
    progress = activity_of(room).progress() if room.is_playing else 0
    return f"{attendance_version(room)}-{progress}-{is_overdue(room):d}"


def attendance_version(room: Room) -> str:
    """Changes with the room, and when a student comes or goes."""
    here = " ".join(sorted(room.present()))
    return f"{room.version}-{crc32(here.encode())}"


def attendance_context(room: Room, students: Sequence[Student]) -> dict[str, Any]:
    """Who is here, and who joined or left during the latest round."""
    return {
        "here": room.present() & {student.visitor for student in students},
        "joined": [student for student in students if student.joined_in_round == room.round_number],
        "left": [student for student in students if student.left_in_round == room.round_number],
    }


def invitation_context(request: Request, room: Room) -> dict[str, Any]:
    url = shared_url(request, room.join_url)
    address = shared_url(request, reverse("classrooms:enter_code")).split("//")[1].rstrip("/")
    return {"url": url, "address": address, "is_reachable": others_can_reach(url)}


def is_overdue(room: Room) -> bool:
    return timezone.now() - room.created > TIME_TO_JOIN


def show_projector(request: Request, room: Room) -> HttpResponse:
    # The version is read first: a move made meanwhile is then fetched once more.
    version = projector_version(room)
    activity = activity_of(room)
    students = room.students_as_shown()
    context = {
        "room": room,
        "activity": activity,
        "version": version,
        "students": students,
        "max_players": MAX_PLAYERS,
        "has_begun": room.round_number > 0,
        "contest": contest_of(room),
        "is_deserted": not students and is_overdue(room),
        "changes_at": room.ends_at if students or is_overdue(room) else room.created + TIME_TO_JOIN,
    }
    context |= invitation_context(request, room) | attendance_context(room, students)
    if scene := activity.scene(students):
        context["scene"] = scene
        context |= activity.projector_context(students)
        context["totals"] = leaderboard(
            totals.standings(room, students),
            lambda total: total.points,
            everyone=room.shows_everyone,
        )
    if not room.is_playing:
        context |= next_round_context(request, room)
    return render_page(request, "classrooms/projector.html", "live", context)


def next_round_context(request: Request, room: Room) -> dict[str, Any]:
    """The forms for the next round: as they were refused, or else as the last round had them."""
    data = request.POST if request.method == "POST" else None
    form = StartForm(data, initial={"minutes": room.minutes})
    chosen = form["game"].value() or activity_of(room).slug
    choices = [
        (each, each.round_form(data if each.slug == chosen else None, initial=each.options))
        for each in (activity_of(room, slug) for slug in activities.by_slug())
    ]
    return {"start_form": form, "chosen_game": chosen, "choices": choices}


def meant_contest(room: Room, game: str) -> Contest | None:
    """In a contest's room, a request is for the contest unless it names a live game."""
    contest = contest_of(room)
    return contest if contest and game in {"", contest.slug} else None


@require_POST
@in_own_room
def start_round(request: Request, room: Room) -> HttpResponse:
    if contest := meant_contest(room, request.POST.get("game", "")):
        return contest.start(request, room)
    form = StartForm(request.POST)
    if form.is_valid():
        activity = activity_of(room, form.cleaned_data["game"])
        if (own := activity.round_form(request.POST, initial=activity.options)).is_valid():
            try:
                rounds.start(room, activity.slug, form.cleaned_data["minutes"], own.cleaned_data)
                return redirect(room)
            except Refusal as refusal:
                messages.error(request, translated(refusal))
                room = get_object_or_404(Room, pk=room.pk)  # As it was before the attempt.
    return show_projector(request, room)


@require_POST
@in_own_room
def end_round(request: Request, room: Room) -> HttpResponse:
    if not room.is_playing and (contest := meant_contest(room, request.POST.get("game", ""))):
        return contest.end(request, room)
    rounds.end(room)
    return redirect(room)


@require_POST
@in_own_room
def switch(request: Request, room: Room, setting: str) -> HttpResponse:
    with room.changing():
        setattr(room, setting, request.POST.get("switch") == "on")
    return show_menu(request, room)


def show_menu(request: Request, room: Room) -> HttpResponse:
    if wants_partial(request):
        context = {"room": room, "activity": activity_of(room), "contest": contest_of(room)}
        return render(request, "classrooms/projector.html#menu", context)
    return redirect(room)


@require_safe
@in_own_room
def download_results(request: Request, room: Room) -> HttpResponse:
    if "live" not in request.GET and (contest := contest_of(room)):
        return contest.download_results(request, room)
    return spreadsheet(f"{activity_of(room).slug}-{room.code}.csv", export.rows(room))


@require_http_methods(["GET", "HEAD", "POST"])
@in_own_room
def delete(request: Request, room: Room) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classrooms/delete.html", {"room": room})
    with transaction.atomic():
        for locked in Room.objects.select_for_update().filter(pk=room.pk):
            locked.delete()
    said = _("Room %(room)s is deleted, with its students and their games.")
    messages.success(request, said % {"room": room})
    return redirect("classrooms:index")
