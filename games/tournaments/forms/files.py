"""Files on their way to the desk: chosen, dropped, pasted, or mended in place."""

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, QueryDict

from games.common.ids import IdConverter, new_id
from games.common.text import printable
from games.maps import choices
from games.tournaments.drafts import PASTED, Draft
from games.tournaments.models import DraftFile
from games.trains.input import KINDS, BadInput, Problem, Source, Unreadable, decode, limits, writing

LARGEST_TO_MEND = 300_000  # bytes; a browser's text box crawls beyond that


class DraftForm(forms.Form):
    draft = forms.RegexField(rf"^{IdConverter.regex}\Z")

    def open(self) -> Draft:
        """The draft that the page names, or a new one."""
        return Draft(self.cleaned_data["draft"] if self.is_valid() else new_id())


class ChosenMapForm(forms.Form):
    chosen_map = choices.MapChoiceField()


class RecordForm(forms.Form):
    record = forms.FileField()


def take_files(request: HttpRequest, draft: Draft) -> None:
    """Raises BadInput only if the draft is full, or the chosen map is gone."""
    for file in draft.files:
        mended = request.POST.get(f"mended-{file.pk}")
        if request.POST.get("remove") == str(file.pk):
            draft.remove(file)
        elif mended is not None and mended.splitlines() != (mendable_text(file) or "").splitlines():
            draft.rewrite(file, mended.encode())
    uploads = [(kind, file) for kind in KINDS for file in request.FILES.getlist(kind)]
    sources = [_uploaded(file) for _, file in uploads]
    if (pasted := request.POST.get("pasted", "")).strip():
        sources.append(Source(PASTED, pasted.encode()))
    take_chosen_map(request.POST, draft)
    draft.add(sources, fields=[kind for kind, _ in uploads])


def take_chosen_map(data: QueryDict, draft: Draft) -> None:
    """A copy, which no later edit of the map changes. Raises BadInput."""
    form = ChosenMapForm(data)
    if not form.is_valid():
        raise BadInput(Problem("", "", str(error)) for error in form.errors["chosen_map"])
    if game_map := form.cleaned_data["chosen_map"]:
        title = choices.look_up(data.get("chosen_map", "")).title
        draft.add([Source(printable(title, longest=100), writing.map_to_text(game_map).encode())])


def mendable_text(file: DraftFile) -> str | None:
    if len(file.data) > LARGEST_TO_MEND:
        return None
    try:
        text, _ = decode(bytes(file.data))
    except Unreadable:
        return None
    return None if "\0" in text else text  # A browser would change a NUL in an untouched file.


def _uploaded(file: UploadedFile) -> Source:
    # One byte over the limit is enough to be refused.
    return Source(printable(file.name or "", longest=100), file.read(limits.MAX_FILE_BYTES + 1))
