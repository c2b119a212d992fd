from typing import Any

from django import template
from django.utils.safestring import SafeString

from games.common import registry

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: Any, name: str) -> SafeString:
    """The partial of this name, from every game whose `slots` has one."""
    engine = context.template.engine
    files = [engine.get_template(config.slots) for config in registry.configs() if config.slots]
    having = [file for file in files if name in file.extra_data.get("partials", ())]
    parts = [engine.get_template(f"{file.name}#{name}").render(context) for file in having]
    return SafeString("\n".join(parts).strip())
