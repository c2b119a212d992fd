from typing import Any

from django import forms

from games.tournaments.models import TITLE_LENGTH, Tournament
from games.trains import roster
from games.trains.formats.inputs import Source, read_tournament
from games.trains.formats.limits import MAX_FILE_BYTES
from games.trains.formats.problems import BadInput
from games.trains.formats.recognition import KINDS


class UploadForm(forms.Form):
    map = forms.FileField(required=False, allow_empty_file=True)
    players = forms.FileField(required=False, allow_empty_file=True)
    cards = forms.FileField(required=False, allow_empty_file=True)
    title = forms.CharField(required=False, max_length=TITLE_LENGTH)
    rules = forms.ChoiceField(
        required=False,
        choices=[("written", "Written rules"), ("course-reference", "Course reference")],
    )

    def clean(self) -> dict[str, Any]:
        files = filter(None, map(self.cleaned_data.get, KINDS))
        sources = [Source(file.name, file.read(MAX_FILE_BYTES + 1)) for file in files]
        try:
            self.inputs = read_tournament(sources, strategies=roster.strategy_names())
        except BadInput as error:
            raise forms.ValidationError([str(problem) for problem in error.problems]) from None
        return self.cleaned_data

    def save(self) -> Tournament:
        return Tournament.objects.enter(
            self.inputs,
            title=self.cleaned_data["title"] or f"Tournament of {len(self.inputs.players):,}",
            rules=self.cleaned_data["rules"] or "written",
        )
