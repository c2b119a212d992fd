"""Keeps a request from overwriting a cookie that it could not see or verify.

A browser gives the same cookies to every port of a host. The first Gamesite that it meets there
has the plain names, such as `visitor`, and any other adds a suffix to its own. Views see only the
plain names. The suffix comes from the secret key, so it outlasts a new port and a restore.
"""

from http.cookies import SimpleCookie

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from games.common import visitors
from games.common.pages import View


def cookie_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        suffix = _suffix(request)
        if suffix:
            request.COOKIES = _own_cookies(request.COOKIES, suffix)
        response = get_response(request)
        if _may_have_unseen_cookies(request, response):
            response.cookies.clear()
        elif suffix:
            response.cookies = _with_suffix(response.cookies, suffix)
        return response

    return middleware


def _suffix(request: HttpRequest) -> str:
    suffix = "_" + salted_hmac(__name__, "suffix", algorithm="sha256").hexdigest()[:8]
    is_taken = request.COOKIES.get(visitors.COOKIE) and not visitors.id_in_cookie(request)
    return suffix if is_taken or visitors.COOKIE + suffix in request.COOKIES else ""


def _is_renamed(name: str) -> bool:
    """Scripts read the CSRF cookie by its name, and the session's name is already this site's."""
    return name not in {settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME}


def _own_cookies(cookies: dict[str, str], suffix: str) -> dict[str, str]:
    return {
        name.removesuffix(suffix): value
        for name, value in cookies.items()
        if name.endswith(suffix) or not _is_renamed(name)
    }


def _with_suffix(cookies: SimpleCookie, suffix: str) -> SimpleCookie:
    renamed = SimpleCookie()
    for name, cookie in cookies.items():
        new_name = name + suffix if _is_renamed(name) else name
        cookie.set(new_name, cookie.value, cookie.coded_value)
        renamed[new_name] = cookie
    return renamed


def _may_have_unseen_cookies(request: HttpRequest, response: HttpResponse) -> bool:
    """Of all that another site can ask for, only a link brings our cookies with it."""
    headers = request.headers
    own_origins = {None, settings.PUBLIC_URL, f"{request.scheme}://{headers.get('Host')}"}
    is_embedded = (
        headers.get("Sec-Fetch-Site") == "cross-site"
        and headers.get("Sec-Fetch-Dest", "document") != "document"
    )
    # Old browsers send none of these headers, but the CSRF check refuses their forms.
    is_refused = request.method == "POST" and not request.COOKIES and response.status_code >= 400
    return headers.get("Origin") not in own_origins or is_embedded or is_refused
