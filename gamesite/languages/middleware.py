from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.locale import LocaleMiddleware
from django.utils import translation
from django.utils.cache import patch_vary_headers

FOR_PROGRAMS = (".json", ".csv", ".zip")


class LanguageMiddleware(LocaleMiddleware):
    """As Django's, but a file for programs is made in English."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        if request.path.endswith(FOR_PROGRAMS):
            translation.activate(settings.LANGUAGE_CODE)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.get("Content-Type", "").startswith("text/html"):
            response["Content-Language"] = request.LANGUAGE_CODE
        patch_vary_headers(response, ["Cookie"])
        response = super().process_response(request, response)
        translation.deactivate()  # What this thread does next is not for this reader.
        return response
