"""The teacher's list of a room's pupils."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from games.classrooms import membership
from games.classrooms.forms import NicknameForm
from games.classrooms.models import Room
from games.classrooms.views.rooms import in_own_room
from games.common.pages import Request, is_up_to_date, nothing_new, render_page


@require_safe
@in_own_room
def show(request: Request, room: Room) -> HttpResponse:
    if is_up_to_date(request, room.version):
        return nothing_new()
    return show_list(request, room)


@require_POST
@in_own_room
def rename(request: Request, room: Room, pupil_id: int) -> HttpResponse:
    form = NicknameForm(request.POST)
    if form.attempt(lambda name: membership.rename(room, pupil_id, name)):
        return back_to_list(room)
    return show_list(request, room, form=form, refused=pupil_id)


@require_POST
@in_own_room
def remove(request: Request, room: Room, pupil_id: int) -> HttpResponse:
    membership.remove(room, pupil_id)
    return back_to_list(room)


@require_POST
@in_own_room
def grant_claim(request: Request, room: Room, claim_id: int) -> HttpResponse:
    membership.grant_claim(room, claim_id)
    return back_to_list(room)


@require_POST
@in_own_room
def refuse_claim(request: Request, room: Room, claim_id: int) -> HttpResponse:
    with room.changing():
        room.claims.filter(pk=claim_id).delete()
    return back_to_list(room)


def show_list(request: Request, room: Room, **context: object) -> HttpResponse:
    pupils = sorted(room.pupils.all(), key=lambda pupil: pupil.name.casefold())
    context |= {"room": room, "pupils": pupils, "claims": room.claims}
    return render_page(request, "classrooms/pupils.html", "pupils", context)


def back_to_list(room: Room) -> HttpResponse:
    return redirect("classrooms:pupils", room.code)
