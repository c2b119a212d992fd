"""A teacher uploads hand-ins, checks the preview, and sees what came of each."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.classrooms.assignments import grading
from games.classrooms.assignments.access import in_own_assignment
from games.classrooms.assignments.hand_ins import entering, packing, previewing
from games.classrooms.assignments.hand_ins.forms import Choices, HandInForm, correct
from games.classrooms.assignments.hand_ins.models import Delivery, HandIn
from games.classrooms.assignments.hand_ins.unpacking import MAX_ZIP_MB
from games.classrooms.assignments.models import Assignment
from games.common.downloads import download
from games.common.pages import Request, render_page
from games.common.refusal import Refusal

TEMPLATES = "classrooms/assignments/hand_ins"
REFRESH = timedelta(seconds=2)  # A page that watched each bot would be fetched hundreds of times.


@require_http_methods(["GET", "HEAD", "POST"])
@in_own_assignment
def upload(request: Request, assignment: Assignment) -> HttpResponse:
    refusal = ""
    if request.method == "POST":
        try:
            return _receive(request, assignment)
        except Refusal as error:
            refusal = str(error)
    context = _about(assignment) | {"refusal": refusal, "max_mb": MAX_ZIP_MB}
    context["deliveries"] = assignment.deliveries.all()
    return render(request, f"{TEMPLATES}/upload.html", context)


def _receive(request: Request, assignment: Assignment) -> HttpResponse:
    if not (uploads := request.FILES.getlist("files")):
        raise Refusal(_("Choose some Python files, or a zip of them."))
    received = previewing.receive(assignment, uploads)
    if request.POST.get("confirm") == "on" and not received.hand_ins.exclude(doubt="").exists():
        entering.enter(received, list(received.hand_ins.all()))
    return redirect(received)


@require_http_methods(["GET", "HEAD", "POST"])
@in_own_assignment
def delivery(request: Request, assignment: Assignment, key: str) -> HttpResponse:
    if not (found := assignment.deliveries.filter(pk=key).first()):
        messages.warning(request, _("That upload is no longer kept."))
        return redirect("hand_ins:upload", assignment.room.code, assignment.number)
    if not found.is_entered:
        return _preview(request, found)
    return redirect(found) if request.method == "POST" else _report(request, found)


@require_POST
@in_own_assignment
def discard(request: Request, assignment: Assignment, key: str) -> HttpResponse:
    assignment.deliveries.filter(pk=key, is_entered=False).delete()
    return redirect("hand_ins:upload", assignment.room.code, assignment.number)


@require_safe
@in_own_assignment
def download_all(request: Request, assignment: Assignment) -> HttpResponse:
    name = f"bots-{assignment.room.code}-{assignment.number}.zip"
    return download(name, packing.as_zip(assignment), "application/zip")


def _preview(request: Request, delivery: Delivery) -> HttpResponse:
    hand_ins = list(delivery.hand_ins.select_related("student"))
    choices, refusal = Choices(list(delivery.assignment.room.students.all())), ""
    sent = request.POST if request.method == "POST" else None
    rows = [HandInForm(each, choices, sent) for each in hand_ins if each.bot_index is not None]
    if sent is not None:
        try:
            if not correct(rows):
                raise Refusal(_("Some hand-ins need another look."))
            entering.enter(delivery, hand_ins)
            return redirect(delivery)
        except Refusal as error:
            refusal = str(error)
    rows.sort(key=lambda row: (not row.errors, not row.hand_in.doubt))
    marks = grading.marks(delivery.assignment)
    graded = {mark.student.pk: mark.version for mark in marks}
    context = _about_delivery(delivery, hand_ins, marks) | {"refusal": refusal}
    context["rows"] = [(row, graded.get(row.hand_in.student_id or 0)) for row in rows]
    context["labels"] = choices.labels.values()
    context["doubts"] = sum(bool(row.hand_in.doubt) for row in rows)
    return render(request, f"{TEMPLATES}/preview.html", context)


def _report(request: Request, delivery: Delivery) -> HttpResponse:
    rows = delivery.hand_ins.select_related("student", "version__bot")
    texts = ("version__source", "version__helpers", "version__bot__draft", "version__bot__helpers")
    hand_ins = list(rows.defer(*texts))
    versions = [each.version for each in hand_ins if each.version]
    faulty = {version.pk for version in versions if version.why_not_passed}
    judging = sum(version.is_under_way for version in versions)
    entered = [each for each in hand_ins if each.version]
    context = _about_delivery(delivery, hand_ins, grading.marks(delivery.assignment)) | {
        "entered": sorted(entered, key=lambda each: each.version_id not in faulty),
        "skipped": [each for each in hand_ins if each.bot_index is not None and not each.version],
        "judging": judging,
        "unjudged": any(version.system_error for version in versions),
        "faulty": len(faulty),
        "refresh_at": timezone.now() + REFRESH if judging else None,
    }
    return render_page(request, f"{TEMPLATES}/report.html", "report", context)


def _about(assignment: Assignment) -> dict[str, Any]:
    return {"assignment": assignment, "room": assignment.room, "exercise": assignment.exercise}


def _about_delivery(
    delivery: Delivery, hand_ins: Sequence[HandIn], marks: Sequence[grading.Mark]
) -> dict[str, Any]:
    named = {each.student_id for each in hand_ins}
    return _about(delivery.assignment) | {
        "delivery": delivery,
        "unusable": [each for each in hand_ins if each.bot_index is None],
        "missing": [mark for mark in marks if mark.student.pk not in named],
    }
