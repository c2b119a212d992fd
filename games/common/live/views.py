from csp.constants import SELF
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.common.live import presence, tickets


@csrf_exempt  # A ticket is as good a proof that the request comes from our page.
@require_http_methods(["GET", "POST"])
@never_cache
@xframe_options_sameorigin
@csp_replace({"frame-ancestors": [SELF]})
def check_in(request: HttpRequest) -> HttpResponse:
    """A page with no socket posts here. One with no JavaScript holds this in a frame."""
    is_frame = request.method == "GET"
    held = tickets.read((request.GET if is_frame else request.POST).getlist("ticket"))
    presence.check_in({presence.Visit(each.place, each.visitor) for each in held if each.place})
    if is_frame:
        return HttpResponse(headers={"Refresh": presence.CHECK_IN_EVERY.seconds})
    return HttpResponse(status=204)
