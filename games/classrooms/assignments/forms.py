from datetime import datetime, time
from decimal import Decimal
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.dateparse import parse_date
from django.utils.translation import gettext, gettext_lazy, pgettext

from games.classrooms.assignments.models import MAX_TITLE_LENGTH, Assignment
from games.classrooms.models import Room, Student
from games.common.phrases import translated
from games.workshop.comments import in_every_language, with_translated_comments
from games.workshop.exercises import offered
from games.workshop.forms import SourceField

MAX_INSTRUCTIONS_LENGTH = 10_000
MAX_WEIGHT = 1000
YEARS = range(1970, 9999)  # In which a time can be moved to any zone.
END_OF_DAY = time(23, 59, 59)


class DueField(forms.DateTimeField):
    """ISO 8601, in the site's time zone unless it names another. A date alone means its end."""

    # Without a maximum, Chrome lets the typed hour run on into a year of six digits.
    widget = forms.DateTimeInput(
        {"type": "datetime-local", "max": f"{YEARS[-1]}-12-31T23:59"}, "%Y-%m-%dT%H:%M"
    )
    default_error_messages = {
        "invalid": gettext_lazy("Give a date and a time, such as 2030-05-17T23:59.")
    }

    def __init__(self, **options: Any) -> None:
        zone = timezone.get_default_timezone_name()
        options.setdefault("label", pgettext("label of a date", "Due"))
        options.setdefault("required", False)
        hint = gettext("In the time zone %(zone)s.") % {"zone": zone}
        if not options["required"]:
            hint = gettext("Optional. In the time zone %(zone)s.") % {"zone": zone}
        super().__init__(input_formats=[], help_text=hint, **options)  # 05/06 is not guessed at.

    def to_python(self, value: Any) -> datetime | None:
        try:
            if isinstance(value, str) and (day := parse_date(value.strip())):
                value = datetime.combine(day, END_OF_DAY)
            due = super().to_python(value)
        except ValueError:
            raise forms.ValidationError(self.error_messages["invalid"]) from None
        if due and due.year not in YEARS:
            raise forms.ValidationError(self.error_messages["invalid"])
        return due


class AddingForm(forms.Form):
    """What a new assignment and a copy both ask."""

    form_key = forms.UUIDField(required=False, widget=forms.HiddenInput)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["due"] = DueField()


class NewForm(AddingForm):
    exercise = forms.ChoiceField(
        label=gettext_lazy("Exercise"),
        choices=lambda: [(slug, each.title) for slug, each in offered().items()],
        widget=forms.RadioSelect,
        error_messages={"required": gettext_lazy("Choose an exercise.")},
    )


class RoomField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, room: Room) -> str:
        return f"{room.title} ({room})" if room.title else str(room)


class CopyForm(AddingForm):
    room = RoomField(None, label=gettext_lazy("To the room"), to_field_name="code", empty_label="")

    def __init__(self, data: Any, rooms: QuerySet[Room], **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["room"].queryset = rooms.order_by("-created")  # type: ignore[attr-defined]


class EditForm(forms.Form):
    title = forms.CharField(
        label=gettext_lazy("Title"), required=False, max_length=MAX_TITLE_LENGTH
    )
    instructions = forms.CharField(
        label=gettext_lazy("Your own words"),
        help_text=gettext_lazy("Students read this above the goals. Put `backticks` around code."),
        required=False,
        max_length=MAX_INSTRUCTIONS_LENGTH,
        widget=forms.Textarea({"rows": 5}),
    )
    shows_marks = forms.BooleanField(
        label=gettext_lazy("Always show grades in the table, even on the projector"), required=False
    )

    def __init__(self, data: Any, assignment: Assignment) -> None:
        initial = {name: getattr(assignment, name) for name in (*self.base_fields, "due")}
        usual = with_translated_comments(assignment.exercise.starter)
        super().__init__(data, initial=initial | {"starter": assignment.starter or usual})
        self.assignment = assignment
        self.fields["title"].widget.attrs["placeholder"] = translated(assignment.exercise.title)
        self.fields["due"] = DueField()
        self.fields["starter"] = starter = SourceField()
        starter.label = gettext("What the editor opens with")
        starter.help_text = gettext(
            "Students who have begun keep their code. Empty it to get the usual starter back."
        )
        starter.widget.attrs |= {"rows": 16, "spellcheck": "false", "wrap": "off"}
        for goal in assignment.exercise.goals:
            self.fields[f"weight-{goal.name}"] = forms.FloatField(
                label=goal.title,
                min_value=0,
                max_value=MAX_WEIGHT,
                initial=Decimal(f"{assignment.goal_weights[goal.name]:g}"),
                # An English browser's number field would turn a typed "1,5" into 15.
                widget=forms.TextInput({"inputmode": "decimal"}),
                localize=True,
            )

    @property
    def weight_fields(self) -> list[forms.BoundField]:
        return [self[f"weight-{goal}"] for goal in self.assignment.goal_weights]

    def clean_title(self) -> str:
        return " ".join(self.cleaned_data["title"].split())

    def clean_instructions(self) -> str:
        return str(self.cleaned_data["instructions"]).replace("\r\n", "\n")

    def clean_starter(self) -> str:
        starter: str = self.cleaned_data["starter"]
        usual = map(str.strip, in_every_language(self.assignment.exercise.starter))
        return "" if starter.strip() in {"", *usual} else starter

    def clean_due(self) -> datetime | None:
        """The page shows no seconds, so those that were stored stay."""
        due: datetime | None = self.cleaned_data["due"]
        stored = self.assignment.due
        return stored if stored and stored.replace(second=0, microsecond=0) == due else due

    def clean(self) -> dict[str, Any]:
        data, goals = self.cleaned_data, self.assignment.goal_weights
        data["weights"] = {goal: data.pop(f"weight-{goal}", None) for goal in goals}
        if all(weight == 0 for weight in data["weights"].values()):
            raise forms.ValidationError(gettext("Give at least one goal a weight above 0."))
        return data


def _with_id(student: Student) -> str:
    return f"{student} ({student.school_id})" if student.school_id else str(student)


class ExtensionForm(forms.Form):
    def __init__(self, data: Any, assignment: Assignment) -> None:
        super().__init__(data, initial={"due": assignment.due})
        self.assignment = assignment
        students = {str(each.pk): each for each in assignment.room.students_by_name()}
        self.fields["student"] = forms.TypedChoiceField(
            label=gettext("Student"),
            choices=[("", ""), *((pk, _with_id(each)) for pk, each in students.items())],
            coerce=students.get,
        )
        self.fields["due"] = DueField(label=gettext("Their due date"), required=True)

    def clean_due(self) -> datetime:
        due: datetime = self.cleaned_data["due"]
        if not self.assignment.due:
            raise forms.ValidationError(gettext("This assignment has no due date to extend."))
        if due <= self.assignment.due:
            raise forms.ValidationError(gettext("Choose a time after the class’s due date."))
        return due
