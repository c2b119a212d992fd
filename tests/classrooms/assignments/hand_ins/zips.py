"""Uploads, made from paths and their contents."""

import io
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile

BOT = 'def move(board, mark):\n    return board.index("")\n'


def bot_of(name):
    return f"# By {name}\n{BOT}"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """A list of paths stands for a different bot at each."""
    if not isinstance(files, dict):
        files = {path: bot_of(path) for path in files}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return packed.getvalue()


def upload(content, name="submissions.zip"):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
