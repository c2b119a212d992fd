"""A clear page for when the database cannot be reached or written to."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

logger = logging.getLogger(__name__)


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.error("The database is out of reach, or its disk is full: %s", error)
        # Without the request, since looking up its user would need the database.
        return HttpResponse(render_to_string("503.html"), status=503)
