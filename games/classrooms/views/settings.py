"""A room's title, its lock and its teachers."""

from typing import cast

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from games.classrooms.models import TITLE_LENGTH, Room
from games.classrooms.views.rooms import in_own_room, own_rooms
from games.common.access import TEACHERS
from games.common.pages import Request


class SettingsForm(forms.Form):
    title = forms.CharField(label=gettext_lazy("Title"), max_length=TITLE_LENGTH, required=False)
    is_locked = forms.BooleanField(
        label=gettext_lazy("Lock the room"),
        help_text=gettext_lazy("Only students who have a key can then come in."),
        required=False,
    )


class TeacherForm(forms.Form):
    teacher = forms.ModelChoiceField(
        User.objects.none(),
        label=gettext_lazy("Add a teacher"),
        to_field_name="username",
        error_messages={"invalid_choice": gettext_lazy("No teacher has this account.")},
    )

    def __init__(self, data: QueryDict | None, accounts: QuerySet[User]) -> None:
        super().__init__(data)
        cast("forms.ModelChoiceField[User]", self.fields["teacher"]).queryset = accounts


@require_http_methods(["GET", "HEAD", "POST"])
@in_own_room
def show(request: Request, room: Room) -> HttpResponse:
    if request.method != "POST":
        return _page(request, room)
    form = SettingsForm(request.POST)
    if not form.is_valid():
        return _page(request, room, form=form)
    with room.changing():
        room.title = " ".join(form.cleaned_data["title"].split())
        room.is_locked = form.cleaned_data["is_locked"]
    messages.success(request, _("The settings are saved."))
    return redirect("classrooms:settings", room.code)


@require_POST
@in_own_room
def add_teacher(request: Request, room: Room) -> HttpResponse:
    form = TeacherForm(request.POST, _accounts())
    if not form.is_valid():
        return _page(request, room, teacher_form=form)
    with room.held():
        room.teachers.add(form.cleaned_data["teacher"])
    return redirect("classrooms:settings", room.code)


@require_POST
@in_own_room
def remove_teacher(request: Request, room: Room, account_id: int) -> HttpResponse:
    with room.held():
        if room.teachers.exclude(pk=account_id).exists():
            room.teachers.remove(*room.teachers.filter(pk=account_id))
        else:
            messages.error(request, _("A room needs a teacher. Add another one first."))
    if own_rooms(request).filter(pk=room.pk).exists():
        return redirect("classrooms:settings", room.code)
    return redirect("classrooms:index")


def _accounts() -> QuerySet[User]:
    may_teach = Q(is_staff=True) | Q(groups__name=TEACHERS)
    return User.objects.filter(may_teach, is_active=True).distinct().order_by("username")


def _page(request: Request, room: Room, **refused: forms.Form) -> HttpResponse:
    others = _accounts().exclude(rooms=room)
    context = {
        "room": room,
        "teachers": room.teachers.order_by("username"),
        "has_others": others.exists(),
        "form": SettingsForm(initial={"title": room.title, "is_locked": room.is_locked}),
        "teacher_form": TeacherForm(None, others),
    }
    return render(request, "classrooms/settings.html", context | refused)
