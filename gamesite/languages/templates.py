"""Django's templates, but a bare `{{ 0.5 }}` is 0.5 in every language.

Django would write 0,5, which breaks an SVG, a form's value or a data attribute. A number that
people read goes through `floatformat` or `intcomma`, which do follow the language.
"""

from typing import Any

from django.http import HttpRequest
from django.template.backends import django
from django.template.context import make_context
from django.utils import translation
from django.utils.safestring import SafeString


class Template(django.Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> SafeString:
        context = make_context(context, request, use_l10n=False)
        # A file's address may answer with a page, such as "Not ready yet", and that is for people.
        with translation.override(getattr(request, "LANGUAGE_CODE", translation.get_language())):
            return self.template.render(context)


class Templates(django.DjangoTemplates):
    def from_string(self, template_code: str) -> Template:
        return Template(super().from_string(template_code).template, self)

    def get_template(self, template_name: str) -> Template:
        return Template(super().get_template(template_name).template, self)
