"""Sample inputs for the commands, within the course's limits. The map is Europe."""

from pathlib import Path

FOLDER = Path(__file__).parent
