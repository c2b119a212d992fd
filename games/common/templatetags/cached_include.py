from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString
from django.utils.translation import get_language

register = template.Library()


@register.simple_tag
def cached_include(name: str, /, **context: Hashable) -> SafeString:
    """As `{% include … only %}`, but rendered once for the same values, which must not change."""
    return _render(name, get_language(), **context)


@lru_cache(maxsize=4096)
def _render(name: str, language: str, /, **context: Hashable) -> SafeString:
    return render_to_string(name, context)


# For `runserver`, which does not restart when a template is edited.
file_changed.connect(lambda **change: _render.cache_clear(), weak=False)
