"""A student's side. One address asks for a nickname, and from then on shows the current game."""

from collections.abc import Callable
from contextlib import suppress

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.classrooms import membership, rounds, second_tries, totals
from games.classrooms.activities import activity_of, live_round
from games.classrooms.activity import Alert
from games.classrooms.codes import read_code
from games.classrooms.forms import NicknameForm
from games.classrooms.models import Claim, Room, Student
from games.common.limits import RateLimit
from games.common.pages import Request, View, is_up_to_date, nothing_new, wants_partial
from games.common.refusal import Refusal
from games.common.visitors import remember_name, remembered_name

# A class in which everyone uses up their tries stays well under the ceiling for its address.
WRONG_CODES = RateLimit("wrong room codes", per_visitor=20, per_address=1000)

# An app above this one may name a page that students get in place of the room's own.
front_pages: list[Callable[[Room], str]] = []


@require_safe
def enter_code(request: Request) -> HttpResponse:
    if code := read_code(request.GET.get("code", "")):
        return redirect("classrooms:join", code[:20])
    return render(request, "classrooms/enter_code.html")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: Request, code: str) -> HttpResponse:
    if student := own_place(request, code):
        if request.method == "POST":
            return redirect(student.room.join_url)
        for front_page in front_pages:
            if url := front_page(student.room):
                return redirect(url)
        return show_place(request, student)
    room = find_room(request, code)
    if not isinstance(room, Room):
        return room
    claim = room.claims.filter(visitor=request.visitor).first()
    if wants_partial(request) and request.method == "GET":
        return answer_from_outside(request, claim)
    data = request.POST if request.method == "POST" else None
    form = NicknameForm(data, initial={"name": remembered_name(request)})
    played_round = second_tries.played_round(request, room)
    if form.attempt(lambda name: membership.admit(room, request.visitor, name, played_round)):
        return redirect(room.join_url)
    lost = room.lost_places.filter(visitor=request.visitor, game_id="").last()
    context = {"room": room, "activity": activity_of(room), "form": form}
    context |= {"claim": claim, "lost": lost}
    return render(request, "classrooms/join.html", context)


@require_POST
def claim_place(request: Request, code: str) -> HttpResponse:
    room = find_room(request, code)
    if not isinstance(room, Room):
        return room
    form = NicknameForm(request.POST)
    if not form.attempt(lambda name: membership.claim_place(room, request.visitor, name)):
        messages.error(request, str(form.errors["name"][0]))
    return redirect(room.join_url)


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
            membership.leave(room, request.visitor)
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
    places = Student.objects.filter(visitor=request.visitor, room__code=read_code(code))
    if student := places.select_related("room").first():
        rounds.catch_up(student.room)
        student.room.check_in(student.visitor)
    return student


def find_room(request: Request, code: str) -> Room | HttpResponse:
    """The only way to learn whether a code exists. Past the limit, a right one is refused too."""
    if WRONG_CODES.is_reached(request):
        return WRONG_CODES.refuse(request)
    if room := Room.objects.filter(code=read_code(code)).first():
        rounds.catch_up(room)
        return room
    WRONG_CODES.record(request)
    return render(request, "classrooms/enter_code.html", {"wrong": read_code(code)}, status=404)


def answer_from_outside(request: Request, claim: Claim | None) -> HttpResponse:
    """The browser has no place: it is waiting for one, or has just lost it."""
    if claim:
        is_same = request.GET.get("claim") == str(claim.pk)
        return nothing_new() if is_same else HttpResponseClientRefresh()
    if "claim" in request.GET:
        messages.warning(request, "Your teacher did not give you that place.")
    return HttpResponseClientRefresh()


def show_place(request: Request, student: Student) -> HttpResponse:
    room, activity = student.room, activity_of(student.room)
    if wants_partial(request) and request.GET.get("student", str(student.pk)) != str(student.pk):
        return HttpResponseClientRefresh()  # A tab of whoever had this browser before.
    if wants_partial(request) and "claim" in request.GET:
        return HttpResponseClientRefresh()  # The page that asked for this place.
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
