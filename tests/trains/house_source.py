"""Planner and Surveyor, each as one file, since a student's bot cannot import them."""

import re
from pathlib import Path

from games.trains import strategies


def _joined(*modules):
    folder = Path(strategies.__file__).parent
    text = "\n".join((folder / f"{module}.py").read_text("utf-8") for module in modules)
    return re.sub(r"from games\.trains\.strategies.*\n", "", text)


PLANNER = _joined("planner")
# Both files have a `_costs`.
SURVEYOR = _joined("planner", "_survey") + re.sub(
    r"\b_costs\b", "_line_costs", _joined("surveyor").replace("planner.", "")
)
