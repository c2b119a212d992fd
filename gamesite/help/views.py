from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from games.common.access import admin_required
from gamesite.help import manual
from gamesite.models import SchoolNotice

MAX_NOTICE_LENGTH = 20_000


class NoticeField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line's end as one character, and sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # With `maxlength`, a browser would cut a pasted notice short in silence.


class NoticeForm(forms.Form):
    text = NoticeField(
        label=gettext_lazy("Notice"),
        help_text=gettext_lazy("Plain text, shown as you write it. Leave it empty for no notice."),
        max_length=MAX_NOTICE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 12}),
    )


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "help/index.html", {"page": manual.page(manual.CONTENTS)})


@require_safe
def show_page(request: HttpRequest, topic: str) -> HttpResponse:
    if topic not in manual.names():
        raise Http404
    return render(request, "help/page.html", {"page": manual.page(topic)})


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "help/privacy.html", {"notice": SchoolNotice.read()})


@require_http_methods(["GET", "HEAD", "POST"])
@admin_required
def edit_notice(request: HttpRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = NoticeForm(data, initial={"text": SchoolNotice.read()})
    if not form.is_valid():
        return render(request, "help/notice.html", {"form": form})
    SchoolNotice.write(form.cleaned_data["text"])
    messages.success(request, _("The notice is saved."))
    return redirect("help:privacy")
