"""All that a visitor has played or made, in pages."""

from collections import Counter

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.classrooms.models import Student
from games.common import registry
from games.common.history import Cursor, newest
from games.common.pages import Request
from games.common.phrases import Phrase, all_of, plural

PAGE_SIZE = 20
PLACES = plural("a place in %(count)s room", "a place in %(count)s rooms")


@require_safe
@never_cache
def show(request: Request) -> HttpResponse:
    try:
        before = Cursor.parse(request.GET["before"]) if "before" in request.GET else None
    except ValueError:
        return redirect("visitors:history")
    sources = [each for data in registry.visitor_data() for each in data.history(request.visitor)]
    entries = newest(sources, PAGE_SIZE + 1, before)
    older = Cursor.at(entries[PAGE_SIZE - 1].row) if len(entries) > PAGE_SIZE else None
    context = {"entries": entries[:PAGE_SIZE], "before": before, "older": older}
    return render(request, "visitors/history.html", context)


def totals(visitor: str) -> str:
    """What a visitor has, in words. Empty if nothing."""
    counts: Counter[Phrase] = Counter()
    for data in registry.visitor_data():
        counts[data.counted] += sum(source.rows.count() for source in data.history(visitor))
    counts[PLACES] = Student.objects.of(visitor).count()
    return all_of(words.fill(count=count) for words, count in counts.items() if count)
