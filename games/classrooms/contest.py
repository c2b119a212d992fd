"""A game may offer a contest: rounds between the students' programs, in an assignment.

A room that is opened for one begins with that assignment, and lends it the room's own addresses.
"""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import Promise

from games.classrooms.models import Room
from games.common import registry
from games.common.pages import View


@dataclass(frozen=True, kw_only=True)
class Contest:
    slug: str  # No activity has the same.
    title: str | Promise
    summary: str | Promise
    route: str  # Of its page. It takes the room's code and the assignment's number.
    why_unavailable: Callable[[], str]  # Empty if a teacher can open a room for it.
    set_up: Callable[[Room], object]  # Adds its assignment.
    is_set_up: Callable[[Room], bool]  # The teacher may have deleted the assignment since.
    # Each is handed the room.
    show: View
    start: View
    end: View
    download_results: View


def offered_contests() -> dict[str, Contest]:
    return {each.slug: each for offer in registry.offers() for each in offer.contests}


def set_up_contest(room: Room, contest: Contest) -> None:
    """A second call does nothing, so a double click adds one assignment."""
    with room.changing():
        if "contest" not in room.options:
            contest.set_up(room)
            room.options["contest"] = contest.slug


def contest_of(room: Room) -> Contest | None:
    """The one that the room was opened for."""
    contest = offered_contests().get(room.options.get("contest"))
    return contest if contest and contest.is_set_up(room) else None


def opens_on_contest(room: Room) -> bool:
    """Whether the room's own page shows it, as it does until a live game has been played."""
    return not room.activity_slug and contest_of(room) is not None
