"""Compresses the responses that gain from it."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

# TCP sends about this much without waiting for an answer, so less would arrive no sooner.
SMALLEST_BYTES = 14_000
TEXT_TYPES = ("text/", "application/json", "image/svg+xml")


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_small = isinstance(response, HttpResponse) and len(response.content) < SMALLEST_BYTES
        if is_small or not response.get("Content-Type", "").startswith(TEXT_TYPES):
            return response
        return super().process_response(request, response)
