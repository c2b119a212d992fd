import json
from typing import Any

from django.db import models

from games.common.phrases import Phrase, from_data, to_data

_MARK = "\x1e"  # Comes before JSON, as in RFC 7464.


class PhraseField(models.TextField):  # type: ignore[type-arg]
    """Text that is read back as the `Phrase` that it was, so it holds no language."""

    def get_prep_value(self, value: Any) -> Any:
        text = super().get_prep_value(value)
        if isinstance(text, Phrase) or (text and text.startswith(_MARK)):
            return _MARK + json.dumps(to_data(text))
        return text

    def from_db_value(self, value: str | None, *context: object) -> Any:
        return from_data(json.loads(value[1:])) if value and value.startswith(_MARK) else value

    def deconstruct(self) -> Any:
        """To a migration it is any text column."""
        name, _path, arguments, options = super().deconstruct()
        return name, "django.db.models.TextField", arguments, options
