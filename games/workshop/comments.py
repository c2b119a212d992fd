"""A starter's comments are translated line by line as it is shown, and its code stays as it is."""

import re

from django.conf import settings
from django.utils import translation

CONTEXT = "comment in a starter"
# A comment that is not an indented example, or a docstring of one line.
COMMENT = re.compile(r'(?m)(?<=# )\S.*$|(?<=""").+(?="""$)')


def with_translated_comments(starter: str) -> str:
    return COMMENT.sub(lambda comment: translation.pgettext(CONTEXT, comment[0]), starter)


def in_every_language(starter: str) -> list[str]:
    """Each text that someone may have begun with."""
    texts = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            texts.append(with_translated_comments(starter))
    return texts
