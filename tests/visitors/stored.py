"""Everything that a site has stored, as bytes to search."""

import zlib
from contextlib import suppress

from django.apps import apps


def unpacked(value):
    if not isinstance(value, bytes | memoryview):
        return str(value).encode()
    with suppress(zlib.error):
        return zlib.decompress(value, wbits=zlib.MAX_WBITS | 32)  # Either zlib or gzip.
    return bytes(value)


def stored_rows():
    rows = (row for model in apps.get_models() for row in model._base_manager.values_list())
    return b"\n".join(unpacked(value) for row in rows for value in row)
