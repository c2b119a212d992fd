"""Where Gamesite keeps its data. It needs no Django, so that commands can use it."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("GAMESITE_DATA_DIR") or user_data_path("gamesite", appauthor=False)
    return Path(chosen).expanduser().resolve()
