import mimetypes

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from games.classrooms.assignments.access import in_own_assignment
from games.classrooms.assignments.gradebook.forms import GradebookForm
from games.classrooms.assignments.models import Assignment
from games.common.downloads import download
from games.common.pages import Request
from games.common.sheets.sheet import BadSheet


@require_http_methods(["GET", "HEAD", "POST"])
@in_own_assignment
def gradebook(request: Request, assignment: Assignment) -> HttpResponse:
    """Answers with the file once a column is named, unless the page asks for a `preview`."""
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = GradebookForm(assignment, *sent)
    is_waiting = form.is_valid() and form.is_judging
    if form.is_valid() and form.upload and not (is_waiting or form.is_in_doubt):
        try:
            filled = form.filled()  # Also for a preview, which should show a refusal.
            if request.POST.get("column") and "preview" not in request.POST:
                name = form.upload.name or "gradebook.csv"
                kind = mimetypes.guess_type(name)[0] if not form.text else "text/csv"
                return download(name, filled, kind or "application/octet-stream")
        except BadSheet as refusal:
            form.add_error(None, str(refusal))
    context = {"room": assignment.room, "assignment": assignment, "form": form}
    template = "classrooms/assignments/gradebook.html"
    return render(request, template, context, status=202 if is_waiting else 200)
