from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.common.access import admin_required
from games.common.downloads import download, file_name
from games.common.pages import Request
from games.tournaments import records
from games.tournaments.forms.files import RecordForm
from games.tournaments.views.results import finished
from games.trains.formats.problems import BadInput
from games.trains.formats.record import SUFFIX


@require_safe
def save(request: Request, key: str) -> HttpResponse:
    tournament = finished(key)
    name = file_name(tournament.title, f"record{SUFFIX}")
    return download(name, b"".join(records.pack(tournament)), "application/gzip")


@require_http_methods(["GET", "HEAD", "POST"])
@admin_required
def open_record(request: Request) -> HttpResponse:
    form = RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
    if form.is_valid():
        file: UploadedFile = form.cleaned_data["record"]
        try:
            return redirect(records.unpack(file.name or "", file))
        except BadInput as error:
            for problem in error.problems:
                form.add_error("record", str(problem))
    return render(request, "tournaments/open_record.html", {"form": form})
