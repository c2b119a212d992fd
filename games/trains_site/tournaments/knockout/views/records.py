from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_http_methods

from games.common.access import admin_required
from games.common.pages import Request
from games.common.uploads import MB, UploadField
from games.trains.storage import MAX_PACKED_MB
from games.trains_site.tournaments.knockout import records


class RecordForm(forms.Form):
    # It may have any name.
    record = UploadField(
        label=pgettext_lazy("file of a tournament", "Record"),
        max_bytes=MAX_PACKED_MB * MB,
        accept="",
    )


@require_http_methods(["GET", "HEAD", "POST"])
@admin_required
def open_record(request: Request) -> HttpResponse:
    form = RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
    if form.is_valid():
        try:
            return redirect(records.open_file(*form.cleaned_data["record"]))
        except forms.ValidationError as error:
            form.add_error("record", error)
    return render(request, "trains_site/tournaments/knockout/open_record.html", {"form": form})
