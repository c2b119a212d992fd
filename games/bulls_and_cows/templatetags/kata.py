from collections.abc import Iterable

from django import template
from msgspec import convert

from games.bulls_and_cows.exercises.kata.testing import Result
from games.workshop.exercise import Verdict
from games.workshop.models import Version

MAX_LIGHTS = 12

register = template.Library()


@register.filter
def test_results(verdict: Verdict) -> list[Result]:
    """Those that failed come first."""
    results = convert(verdict.facts.get("tests", []), list[Result])
    return sorted(results, key=lambda result: not result.failure)


@register.filter
def any_printed(results: Iterable[Result]) -> bool:
    return any(result.printed for result in results)


@register.filter
def last_runs(versions: Iterable[Version]) -> list[Version]:
    """Oldest first, from versions that are newest first."""
    return [version for version in versions if version.verdict_data][:MAX_LIGHTS][::-1]
