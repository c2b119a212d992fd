"""Files on their way to the desk: chosen, dropped, pasted, or mended in place."""

from collections.abc import Iterable

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, QueryDict

from games.common.ids import IdConverter, new_id
from games.common.text import printable
from games.common.uploads import read_upload
from games.trains.input import KINDS, BadInput, Problem, Source, Unreadable, decode, limits, writing
from games.trains_site.maps import choices
from games.trains_site.tournaments.models import DraftFile
from games.trains_site.tournaments.upload.drafts import PASTED, Draft

MAX_BYTES_TO_MEND = 300_000  # A browser's text box crawls beyond that.
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


class DraftForm(forms.Form):
    draft = forms.RegexField(rf"^{IdConverter.regex}\Z")

    def open(self) -> Draft:
        """The draft that the page names, or a new one."""
        return Draft(self.cleaned_data["draft"] if self.is_valid() else new_id())


class TypingForm(DraftForm):
    field = forms.RegexField(r"^(names|pasted|title|deals|seed|(name|mended)-\w{1,40})\Z")
    text = forms.CharField(required=False, strip=False)


class ChosenMapForm(forms.Form):
    chosen_map = choices.MapChoiceField()


def take_mended(data: QueryDict, draft: Draft, broken: Iterable[DraftFile]) -> None:
    """Raises BadInput if the draft is full."""
    for file in broken:
        mended = data.get(f"mended-{file.pk}")
        if mended is not None and mended.splitlines() != (mendable_text(file) or "").splitlines():
            draft.rewrite(file, mended.encode())


def take_files(request: HttpRequest, draft: Draft, pasted: str) -> None:
    """All but sheets. Raises BadInput only if the draft is full, or the chosen map is gone."""
    for file in draft.files:
        if request.POST.get("remove") == str(file.pk):
            draft.remove(file)
    files = [(kind, file) for kind in KINDS for file in request.FILES.getlist(kind)]
    uploads = [(kind, file) for kind, file in files if not _is_sheet(file)]
    sources = [Source(*read_upload(file, limits.MAX_FILE_BYTES)) for _, file in uploads]
    if pasted.strip():
        sources.append(Source(PASTED, pasted.encode()))
    take_chosen_map(request.POST, draft)
    draft.add(sources, fields=[kind for kind, _ in uploads])


def uploaded_sheets(request: HttpRequest) -> list[UploadedFile]:
    return [file for kind in KINDS for file in request.FILES.getlist(kind) if _is_sheet(file)]


def take_chosen_map(data: QueryDict, draft: Draft) -> None:
    """A copy, which no later edit of the map changes. Raises BadInput."""
    form = ChosenMapForm(data)
    if not form.is_valid():
        raise BadInput(Problem("", "", str(error)) for error in form.errors["chosen_map"])
    if game_map := form.cleaned_data["chosen_map"]:
        title = choices.look_up(data.get("chosen_map", "")).title
        draft.add([Source(printable(title, longest=100), writing.map_to_text(game_map).encode())])


def mendable_text(file: DraftFile) -> str | None:
    if len(file.data) > MAX_BYTES_TO_MEND:
        return None
    try:
        text, _ = decode(bytes(file.data))
    except Unreadable:
        return None
    return None if "\0" in text else text  # A browser would change a NUL in an untouched file.


def _is_sheet(file: UploadedFile) -> bool:
    """A .txt file may just as well be JSON, which soon has a bracket."""
    name, start = (file.name or "").lower(), file.read(1024)
    file.seek(0)
    has_bracket = b"[" in start or b"{" in start
    return name.endswith(SHEET_SUFFIXES) or (name.endswith(".txt") and not has_bracket)
