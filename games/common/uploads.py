"""Uploaded files, read into memory up to a limit."""

from typing import Any, NamedTuple

from django import forms
from django.core.files.uploadedfile import UploadedFile

from games.common.phrases import phrase
from games.common.text import printable

KB, MB = 1024, 1024 * 1024


class Upload(NamedTuple):
    name: str  # Safe to show in a message.
    data: bytes


def read_upload(file: UploadedFile, max_bytes: int) -> Upload:
    """Reads one byte past the limit, which is enough to tell that a file is too big."""
    return Upload(printable(file.name or "", longest=100), file.read(max_bytes + 1))


class UploadInput(forms.FileInput):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        """A script may send the file's text as a plain field."""
        return files.get(name) or data.get(name)


class UploadField(forms.Field):
    """Cleans to an Upload, or to None if there is no file."""

    def __init__(self, *, max_bytes: int, accept: str, **options: Any) -> None:
        super().__init__(widget=UploadInput({"accept": accept}), **options)
        self.max_bytes = max_bytes

    def to_python(self, value: UploadedFile | str | None) -> Any:
        if not value:
            return None
        if isinstance(value, str):
            upload = Upload("", value.encode())
        else:
            upload = read_upload(value, self.max_bytes)
        if len(upload.data) > self.max_bytes:
            unit, name = (MB, "MB") if self.max_bytes >= MB else (KB, "KB")
            raise forms.ValidationError(
                phrase(
                    "The file is too big: the limit is %(size)s %(unit)s.",
                    size=self.max_bytes / unit,
                    unit=name,
                )
            )
        return upload
