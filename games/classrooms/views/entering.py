"""The ways into a room: its code and a nickname, or a key."""

from contextlib import suppress

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.classrooms import membership, rounds, second_tries, sign_ins
from games.classrooms.activities import activity_of
from games.classrooms.codes import is_key, read_code
from games.classrooms.forms import NicknameForm
from games.classrooms.models import Room, Student
from games.common.limits import RateLimit
from games.common.pages import Request
from games.common.phrases import phrase
from games.common.refusal import Refusal
from games.common.visitors import remember_name, remembered_name

# A class in which everyone uses up their tries stays well under the ceiling for its address.
WRONG_CODES = RateLimit(
    "wrong room codes",
    per_visitor=20,
    per_address=1000,
    refusal=phrase("That is too many wrong room codes in a short time."),
)
WRONG_KEYS = RateLimit(
    "wrong keys",
    per_visitor=20,
    per_address=1000,
    refusal=phrase("That is too many wrong keys in a short time."),
)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def enter_code(request: Request) -> HttpResponse:
    if request.method == "POST":
        return use_key(request, request.POST.get("key", ""))
    code = read_code(request.GET.get("code", ""))
    if is_key(code):  # Typed into the wrong box. A link must sign nobody in, so it takes a press.
        return render(request, "classrooms/key.html", {"typed": code})
    if code:
        return redirect("classrooms:join", code[:20])
    return render(request, "classrooms/enter_code.html")


@require_http_methods(["GET", "HEAD"])
@never_cache
def own_key(request: Request, code: str) -> HttpResponse:
    """Where a card's QR code leads. It shows a key only to the browser that joined by nickname."""
    room = find_room(request, code)
    if not isinstance(room, Room):
        return room
    sign_in = sign_ins.of(request).filter(student__room=room).first()
    return render(request, "classrooms/key.html", {"room": room, "sign_in": sign_in})


def typed_key(request: Request) -> str:
    """Also from the nickname's box, which would put it on the projector."""
    name = request.POST.get("name", "")
    return request.POST.get("key") or (name if is_key(read_code(name)) else "")


def use_key(request: Request, typed: str, room: Room | None = None) -> HttpResponse:
    """Past the limit, a right key is refused too."""
    if WRONG_KEYS.is_reached(request):
        return WRONG_KEYS.refuse(request)
    students = room.students if room else Student.objects
    if student := students.filter(key=read_code(typed)).first():
        response = redirect(student.room.join_url)
        with suppress(Refusal):  # The key or the room has just gone.
            sign_ins.with_key(request, response, student)
            remember_name(response, "")  # It may be the last person's.
            return response
    WRONG_KEYS.record(request)
    context = {"room": room, "typed": typed, "is_wrong": True}
    return render(request, "classrooms/key.html", context)


def ask_nickname(request: Request, room: Room) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = NicknameForm(data, initial={"name": remembered_name(request)})
    played_round = second_tries.played_round(request, room)
    if form.attempt(lambda name: membership.admit(room, request.visitor, name, played_round)):
        return redirect(room.join_url)
    context = {
        "room": room,
        "activity": activity_of(room),
        "form": form,
        "lost": room.lost_places.filter(visitor=request.visitor, game_id="").last(),
        "has_list": room.students.filter(is_listed=True).exists(),
    }
    return render(request, "classrooms/join.html", context)


def find_room(request: Request, code: str) -> Room | HttpResponse:
    """The only way to learn whether a code exists. Past the limit, a right one is refused too."""
    if WRONG_CODES.is_reached(request):
        return WRONG_CODES.refuse(request)
    if room := Room.objects.filter(code=read_code(code)).first():
        rounds.catch_up(room)
        return room
    WRONG_CODES.record(request)
    return render(request, "classrooms/enter_code.html", {"wrong": read_code(code)}, status=404)
