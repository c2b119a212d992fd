"""The teacher's list of a room's pupils."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from games.classrooms.forms import NicknameForm
from games.classrooms.lessons.lesson import Lesson
from games.classrooms.views.rooms import in_own_room
from games.common.pages import Request, is_up_to_date, nothing_new, render_page


@require_safe
@in_own_room
def show(request: Request, lesson: Lesson) -> HttpResponse:
    if is_up_to_date(request, lesson.room.version):
        return nothing_new()
    return show_list(request, lesson)


@require_POST
@in_own_room
def rename(request: Request, lesson: Lesson, pupil_id: int) -> HttpResponse:
    form = NicknameForm(request.POST)
    if form.attempt(lambda name: lesson.rename(pupil_id, name)):
        return back_to_list(lesson)
    return show_list(request, lesson, form=form, refused=pupil_id)


@require_POST
@in_own_room
def remove(request: Request, lesson: Lesson, pupil_id: int) -> HttpResponse:
    lesson.remove(pupil_id)
    return back_to_list(lesson)


@require_POST
@in_own_room
def give_place_back(request: Request, lesson: Lesson, claim_id: int) -> HttpResponse:
    lesson.give_place_back(claim_id)
    return back_to_list(lesson)


@require_POST
@in_own_room
def refuse_claim(request: Request, lesson: Lesson, claim_id: int) -> HttpResponse:
    lesson.drop_claim(claim_id)
    return back_to_list(lesson)


def show_list(request: Request, lesson: Lesson, **context: object) -> HttpResponse:
    room = lesson.room
    pupils = sorted(room.pupils.all(), key=lambda pupil: pupil.name.casefold())
    context |= {"room": room, "pupils": pupils, "claims": lesson.claims}
    return render_page(request, "classrooms/pupils.html", "claims", context)


def back_to_list(lesson: Lesson) -> HttpResponse:
    return redirect("classrooms:pupils", lesson.room.code)
