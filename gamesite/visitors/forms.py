from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from games.classrooms.models import Room, Student


class PlacesForm(forms.Form):
    """Asks which place to keep, for each room in which both visitors have one."""

    def __init__(self, data: QueryDict | None, old: str, new: str) -> None:
        super().__init__(data)
        ours, theirs = Student.objects.of(old), Student.objects.of(new)
        shared = Room.objects.filter(students__in=ours.exclude(pk__in=theirs)).filter(
            students__in=theirs
        )
        for room in shared.order_by("pk"):
            self.fields[f"place_{room.code}"] = forms.ModelChoiceField(
                (ours | theirs).filter(room=room),
                label=_("Who are you in room %(room)s?") % {"room": room},
                widget=forms.RadioSelect,
                error_messages=dict.fromkeys(
                    ["required", "invalid_choice"], _("Choose the place to keep.")
                ),
            )
