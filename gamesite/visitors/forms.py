from django import forms
from django.http import QueryDict

from games.classrooms.merging import clashes
from games.classrooms.models import Student


class PlacesForm(forms.Form):
    """Asks which place to keep, for each room in which both visitors have one."""

    def __init__(self, data: QueryDict | None, old: str, new: str) -> None:
        super().__init__(data)
        for room, places in clashes(old, new).items():
            self.fields[f"place_{room.code}"] = forms.ModelChoiceField(
                Student.objects.filter(pk__in=[place.pk for place in places]),
                label=f"Who are you in room {room}?",
                widget=forms.RadioSelect,
                error_messages=dict.fromkeys(
                    ["required", "invalid_choice"], "Choose the place to keep."
                ),
            )
