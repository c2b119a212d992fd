from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=4096)
def cached_include(name: str, /, **context: Hashable) -> SafeString:
    """As `{% include … only %}`, but rendered once for the same values, which must not change."""
    return render_to_string(name, context)


# For `runserver`, which does not restart when a template is edited.
file_changed.connect(lambda **change: cached_include.cache_clear(), weak=False)
