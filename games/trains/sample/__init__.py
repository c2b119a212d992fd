"""A sample tournament across Europe. Its three files also serve as templates."""

from pathlib import Path

FOLDER = Path(__file__).parent
