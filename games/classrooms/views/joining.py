"""A student's side. One address asks for a nickname, and from then on shows the current game."""

from collections.abc import Callable
from contextlib import suppress

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from games.classrooms import membership, rounds, second_tries, sign_ins, totals
from games.classrooms.activities import activity_of, live_round
from games.classrooms.activity import Alert
from games.classrooms.codes import read_code
from games.classrooms.models import Room, Student
from games.classrooms.views import entering
from games.common.pages import Request, View, is_up_to_date, nothing_new, wants_partial
from games.common.refusal import Refusal
from games.common.visitors import remember_name

# An app above this one may answer with a page that students get in place of the room's own.
front_pages: list[Callable[[Request, Room], HttpResponse | None]] = []


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: Request, code: str) -> HttpResponse:
    key = entering.typed_key(request)
    if not key and (student := own_place(request, code)):
        if request.method == "POST":
            return redirect(student.room.join_url)
        for front_page in front_pages:
            if response := front_page(request, student.room):
                return response
        return step_aside(request, student) or show_place(request, student)
    room = entering.find_room(request, code)
    if not isinstance(room, Room):
        return room
    if key:
        return entering.use_key(request, key, room)
    if wants_partial(request) and request.method == "GET":
        return HttpResponseClientRefresh()  # The browser has just lost its place.
    return entering.ask_nickname(request, room)


@require_POST
def leave(request: Request, code: str) -> HttpResponse:
    response = redirect("classrooms:join", code)
    if student := own_place(request, code):
        room = student.room
        remember_name(response, "")  # Or it would be offered to the next person.
        # Whoever sits down at a shared computer has only seen the game of the last one there.
        if live_round(room) and (game := activity_of(room).game_of(student)) and not game.version:
            second_tries.allow(response, room)
        with suppress(Refusal):
            sign_ins.leave(room, request.visitor)
    return response


def student_action(action: Callable[[Student], None]) -> View:
    """The view for a button on a student's page. The page that follows shows how things stand."""

    @require_POST
    def view(request: Request, code: str) -> HttpResponse:
        if student := own_place(request, code):
            with suppress(Refusal):
                action(student)
        return redirect("classrooms:join", code)

    return view


def own_place(request: Request, code: str) -> Student | None:
    """The student that this browser is signed in as. Opening a page brings their games here."""
    found = sign_ins.of(request).filter(student__room__code=read_code(code))
    if not (sign_in := found.select_related("student__room").first()):
        return None
    student = sign_in.student
    rounds.catch_up(student.room)
    is_get = request.method == "GET"
    if not (is_get and wants_partial(request)):  # A page that is left open is not in use.
        sign_ins.renew(sign_in)
    opens_page = is_get and not wants_partial(request) and "elsewhere" not in request.GET
    if opens_page and student.visitor != request.visitor:
        with suppress(Refusal):  # The room is gone, which the next page says.
            sign_ins.bring_games(student, request.visitor)
    student.room.check_in(request.visitor)
    return student


def step_aside(request: Request, student: Student) -> HttpResponse | None:
    """While another browser has the game, a reload here would take it from there."""
    room = student.room
    if student.visitor == request.visitor:
        return redirect(room.join_url) if "elsewhere" in request.GET else None
    if not wants_partial(request):
        return render(request, "classrooms/elsewhere.html", {"room": room, "student": student})
    return redirect(room.elsewhere_url) if live_round(room) else None


def show_place(request: Request, student: Student) -> HttpResponse:
    room, activity = student.room, activity_of(student.room)
    if wants_partial(request) and request.GET.get("student", str(student.pk)) != str(student.pk):
        return HttpResponseClientRefresh()  # A tab of whoever had this browser before.
    if reviewed := request.GET.get("reviewing"):
        current = [student.practice_id, *activity.current_games.values_list("pk", flat=True)]
        is_called_back = room.is_playing and reviewed not in current
        return redirect(room.join_url) if is_called_back else nothing_new()
    is_expected = not wants_partial(request) and live_round(room) and not student.sits_out
    if is_expected and not activity.game_of(student):
        with suppress(Refusal):  # The room is gone, which the next page says.
            membership.welcome_back(room, student.pk)
    alert = activity.alert(student) if room.is_playing else Alert()
    version = f"{room.version}-{alert.notice_code}-{alert.changes_at}-{alert.has_finished:d}"
    if is_up_to_date(request, version):
        return nothing_new()
    if wants_partial(request) and request.GET.get("phase") != room.phase:
        return HttpResponseClientRefresh()
    context = {
        "room": room,
        "activity": activity,
        "student": student,
        "version": version,
        "alert": alert,
        "changes_at": min(filter(None, [alert.changes_at, room.ends_at]), default=None),
    } | standing_context(student)
    if wants_partial(request):
        return render(request, "classrooms/banner.html", context)
    return show_game(request, student, context)


def show_game(request: Request, student: Student, context: dict[str, object]) -> HttpResponse:
    room, activity = student.room, activity_of(student.room)
    game = activity.practice_of(student) if student.practice_id else activity.game_of(student)
    if game:
        context |= activity.game_context(request, game)
        response = render(request, f"{activity.templates}/game.html", context)
        if live_round(room):
            second_tries.note_playing(response, room)
        return response
    context["is_round_full"] = live_round(room) and membership.is_round_full(room)
    return render(request, "classrooms/waiting.html", context)


def standing_context(student: Student) -> dict[str, object]:
    """How the student stands, between rounds."""
    room = student.room
    if room.is_playing or not room.round_number:
        return {}
    context: dict[str, object] = {"standing": activity_of(room).standing(student)}
    for place, total in totals.standings(room, list(room.students.all())):
        if total.student == student:
            context |= {"place": place, "points": total.points}
    return context
