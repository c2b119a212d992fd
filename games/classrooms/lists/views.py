from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.classrooms.lists.forms import ClassListForm
from games.classrooms.models import Room
from games.classrooms.views.rooms import in_own_room
from games.common.pages import Request
from games.common.refusal import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
@in_own_room
def class_list(request: Request, room: Room) -> HttpResponse:
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = ClassListForm(room, *sent)
    if form.is_valid() and request.POST.get("confirm") == "on" and not form.is_in_doubt:
        try:
            form.carry_out()
            return redirect("classrooms:students", room.code)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    return render(request, "classrooms/lists/class_list.html", {"room": room, "form": form})
