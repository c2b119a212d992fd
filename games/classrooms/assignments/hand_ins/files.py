"""A file that was handed in, and why one is left out."""

import re
from typing import Any

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from msgspec import Struct, structs

from games.common.phrases import from_data
from games.common.text import printable

_ENDING = re.compile(r"(\.pyw?)?\.[a-z0-9]{1,5}$", re.IGNORECASE)
# What Canvas and browsers add to the second file of a name.
_COPY = re.compile(r"(-\d+| \(\d+\))$")


class Reason(TextChoices):
    NOT_PYTHON = "not python", _("It is not a Python file.")
    NOTEBOOK = "notebook", _("It is a notebook. Export it as a Python file.")
    OTHER_ARCHIVE = "other archive", _("Only zips are opened. Unpack it, and zip it again.")
    TOOLS = "tools", _("It belongs to a tool, or holds installed packages.")
    RECEIPT = "receipt", _("It is Blackboard’s note of the attempt.")
    DRAFT = "draft", _("It is a draft that did not count when it was downloaded.")
    UNREADABLE = "unreadable", _("It cannot be read.")
    DAMAGED = "damaged", _("It is damaged.")
    PASSWORD = "password", _("It has a password.")
    METHOD = "method", _("Its compression method is unusual. Zip it again with Deflate.")
    EMPTY_ZIP = "empty zip", _("The zip is empty.")
    BIG_ZIP = "big zip", _("The zip is too big, or holds too many files.")
    DEEP_ZIP = "deep zip", _("The zip is inside too many others.")
    LONG_PATH = "long path", _("Its path is too long.")
    EARLIER = "earlier", _("There is a later attempt.")
    NOT_IMPORTED = "not imported", _("The bot does not import it.")
    PACKAGE = "package", _("It is imported from a folder. A helper must be beside the bot.")
    MANY_HELPERS = "many helpers", _("The bot has too many helper files, or too big ones.")


class File(Struct, frozen=True, omit_defaults=True):
    parts: tuple[str, ...]  # The upload's name, and the path in it, through any zips.
    name: str  # Its own, without what the school's system has added.
    text: str = ""
    is_bot: bool = False  # It defines what the exercise asks for.
    imports: tuple[str, ...] = ()
    reason: str = ""  # Empty for a Python file that could be entered.
    detail: Any = ""  # A phrase, as `to_data` gives it.

    @property
    def path(self) -> str:
        path = "/".join(self.parts[1:] or self.parts)
        return printable(path if len(path) <= 150 else f"{path[:70]}…{path[-70:]}", 150)

    @property
    def module(self) -> str:
        return _COPY.sub("", stem(self.name))

    @property
    def why(self) -> str:
        return from_data(self.detail) or str(Reason(self.reason).label)

    def left_out(self, reason: Reason) -> "File":
        """One that already has a reason keeps it."""
        if self.reason:
            return self
        return structs.replace(self, text="", is_bot=False, imports=(), reason=reason.value)


def stem(name: str) -> str:
    """Both endings go from "bot.py.txt", which is how Notepad saves it."""
    return _ENDING.sub("", name)
