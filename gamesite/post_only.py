"""Redirects a browser's GET on a POST-only address to the nearest page above it."""

from pathlib import PurePosixPath

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path

from games.common.pages import Request, View


def post_only_middleware(get_response: View) -> View:
    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        is_browser = "text/html" in request.headers.get("Accept", "")
        if response.status_code == 405 and request.method == "GET" and is_browser:
            above = (f"{parent}/" for parent in PurePosixPath(request.path).parents)
            return redirect(next(filter(is_valid_path, above), "/"))
        return response

    return middleware
