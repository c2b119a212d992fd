"""A way on for someone who reopens the address that a refused form left in the browser."""

from pathlib import PurePosixPath

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.urls import is_valid_path

from games.common.pages import Request, View


def dead_end_middleware(get_response: View) -> View:
    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 405 and request.method == "GET":
            above = (f"{parent}/" for parent in PurePosixPath(request.path).parents)
            page = next(filter(is_valid_path, above), "/")
            response.content = render_to_string("405.html", {"page": page}, request)
        return response

    return middleware
