"""A teacher's rooms, and the page of one, which the whole class sees on the projector."""

from datetime import timedelta
from functools import wraps
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.bulls_and_cows.views.playing import review_context
from games.classrooms import presence
from games.classrooms.access import teacher_required
from games.classrooms.codes import read_code
from games.classrooms.forms import RoomForm, RoundForm
from games.classrooms.lessons import lesson_in
from games.classrooms.lessons.bulls_and_cows import BullsAndCows
from games.classrooms.lessons.lesson import Lesson
from games.classrooms.models import Room
from games.common.downloads import spreadsheet
from games.common.pages import Request, View, is_up_to_date, nothing_new, render_page, wants_partial
from games.common.refusal import Refusal
from games.common.sharing import others_can_reach, shared_url

TIME_TO_JOIN = timedelta(minutes=1)
ROOMS_PER_PAGE = 25


def in_own_room(view: View) -> View:
    """Hands the view the lesson. Someone else's room looks like none, so no code is given away."""

    @wraps(view)
    def wrapped(request: Request, code: str, **arguments: Any) -> HttpResponse:
        room = get_object_or_404(own_rooms(request), code=read_code(code))
        presence.check_in_room(room)
        try:
            return view(request, lesson_in(room), **arguments)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect("classrooms:index")

    return never_cache(teacher_required(wrapped))


def own_rooms(request: Request) -> QuerySet[Room]:
    rooms = Room.objects.all()
    return rooms if request.user.is_staff else rooms.filter(teacher=request.user.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@teacher_required
def index(request: Request) -> HttpResponse:
    form = RoomForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(Room.open(teacher=request.user, **form.cleaned_data))
    rooms = own_rooms(request).select_related("teacher").annotate(size=Count("pupils"))
    page = Paginator(rooms.order_by("-created"), ROOMS_PER_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "form_key": uuid4(), "page": page}
    return render(request, "classrooms/index.html", context)


@require_safe
@in_own_room
def show(request: Request, lesson: Lesson) -> HttpResponse:
    if is_up_to_date(request, projector_version(lesson)):
        return nothing_new()
    if wants_partial(request) and request.GET.get("phase") != lesson.room.phase:
        return redirect(lesson.room)
    return show_projector(request, lesson, RoundForm())


def projector_version(lesson: Lesson) -> str:
    room = lesson.room
    return f"{room.version}-{lesson.progress() if room.is_playing else 0}-{is_overdue(room):d}"


def is_overdue(room: Room) -> bool:
    return timezone.now() - room.created > TIME_TO_JOIN


def show_projector(request: Request, lesson: Lesson, form: RoundForm) -> HttpResponse:
    # The version is read first: a move made meanwhile then shows up at the next poll.
    room, version = lesson.room, projector_version(lesson)
    pupils, url = list(room.pupils.all()), shared_url(request, room.join_url)
    context = {
        "room": room,
        "version": version,
        "form": form,
        "pupils": pupils,
        "claims": lesson.claims,
        "url": url,
        "address": shared_url(request, reverse("classrooms:enter_code")).split("//")[1].rstrip("/"),
        "is_reachable": others_can_reach(url),
        "is_deserted": not pupils and is_overdue(room),
    }
    if room.round_number and pupils:
        scene = "playing" if room.is_playing else "results"
        context |= lesson.projector_context(pupils) | {"scene": f"{lesson.templates}/{scene}.html"}
    return render_page(request, "classrooms/projector.html", "live", context)


@require_POST
@in_own_room
def start_round(request: Request, lesson: Lesson) -> HttpResponse:
    form = RoundForm(request.POST)
    if not form.is_valid():
        return show_projector(request, lesson, form)
    lesson.start_round(form.cleaned_data["secret"])
    return redirect(lesson.room)


@require_POST
@in_own_room
def end_round(request: Request, lesson: Lesson) -> HttpResponse:
    lesson.end_round()
    return redirect(lesson.room)


@require_POST
@in_own_room
def lock(request: Request, lesson: Lesson) -> HttpResponse:
    lesson.lock(request.POST.get("switch") == "on")
    return show_menu(request, lesson.room)


@require_POST
@in_own_room
def allow_help(request: Request, lesson: Lesson) -> HttpResponse:
    lesson.allow_help(request.POST.get("switch") == "on")
    return show_menu(request, lesson.room)


def show_menu(request: Request, room: Room) -> HttpResponse:
    if wants_partial(request):
        return render(request, "classrooms/projector.html#menu", {"room": room})
    return redirect(room)


@require_safe
@in_own_room
def review(request: Request, lesson: Lesson, game_id: str) -> HttpResponse:
    if lesson.room.is_playing:
        return redirect(lesson.room)  # The class would see the digits.
    game = get_object_or_404(BullsAndCows(lesson.room).current_games, pk=game_id)
    context = review_context(request, game) | {"room": lesson.room}
    return render(request, "classrooms/bulls_and_cows/review.html", context)


@require_safe
@in_own_room
def export(request: Request, lesson: Lesson) -> HttpResponse:
    return spreadsheet(f"{lesson.room.game}-{lesson.room.code}.csv", lesson.results())


@require_http_methods(["GET", "HEAD", "POST"])
@in_own_room
def delete(request: Request, lesson: Lesson) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classrooms/delete.html", {"room": lesson.room})
    lesson.delete_room()
    messages.success(request, f"Room {lesson.room} is deleted, with its pupils and their games.")
    return redirect("classrooms:index")
