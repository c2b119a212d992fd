from django import forms
from django.http import QueryDict

from games.classrooms.models import Room


class PlacesForm(forms.Form):
    """Asks which place to keep, for each room in which both visitors have one."""

    def __init__(self, data: QueryDict | None, old: str, new: str) -> None:
        super().__init__(data)
        shared = Room.objects.filter(students__visitor=old).filter(students__visitor=new)
        for room in shared.order_by("pk"):
            self.fields[f"place_{room.code}"] = forms.ModelChoiceField(
                room.students.filter(visitor__in=[old, new]),
                label=f"Who are you in room {room}?",
                widget=forms.RadioSelect,
                error_messages=dict.fromkeys(
                    ["required", "invalid_choice"], "Choose the place to keep."
                ),
            )
