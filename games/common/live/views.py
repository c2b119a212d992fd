from django.http import HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.common.live import presence, tickets
from games.common.pages import Request


@csrf_exempt  # A ticket is as good a proof that the request comes from our page.
@require_POST
def check_in(request: Request) -> HttpResponse:
    """For a page that has no socket."""
    held = tickets.read(request.POST.getlist("ticket"))
    presence.check_in({presence.Visit(each.place, each.visitor) for each in held if each.place})
    return HttpResponse(status=204)
