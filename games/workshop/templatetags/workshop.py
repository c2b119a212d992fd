from collections.abc import Iterable, Mapping
from typing import Any

from django import forms, template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.common.phrases import translated
from games.workshop.bench import GoalState
from games.workshop.exercise import Exercise, Finding, Goal
from games.workshop.models import Bot
from games.workshop.trial import Trial
from games.workshop.verdicts import say

register = template.Library()


@register.simple_tag(takes_context=True)
def part(
    context: Any,
    owner: Exercise | Trial,
    name: str,
    extra: Mapping[str, object] | None = None,
    **values: object,
) -> SafeString:
    """A partial of an exercise's or a trial's template, if it has one of this name."""
    engine = context.template.engine
    if name not in engine.get_template(owner.template).extra_data["partials"]:
        return SafeString()
    with context.push(extra or {}, **values):
        return SafeString(engine.get_template(f"{owner.template}#{name}").render(context).strip())


@register.filter
def with_code(text: str) -> SafeString:
    """Shows what is between backticks as code."""
    text = translated(text)
    pieces = text.split("`")
    if len(pieces) % 2 == 0:  # A program's own words may have an odd one.
        return format_html("{}", text)
    pairs = format_html_join("", "<code>{}</code>{}", zip(pieces[1::2], pieces[2::2], strict=True))
    return format_html("{}{}", pieces[0], pairs)


@register.filter
def paragraphs(text: str) -> SafeString:
    """Sentences, with examples between lines of three backticks."""
    blocks = [
        format_html('<pre class="example">{}</pre>', piece.partition("\n")[2].rstrip())
        if place % 2
        else format_html("<p>{}</p>", with_code(piece.strip()))
        for place, piece in enumerate(translated(text).split("```"))
        if piece.strip()
    ]
    return format_html_join("", "{}", zip(blocks))


@register.filter
def sent_with_editor(form: forms.Form) -> forms.Form:
    """For options that stand outside the editor's <form>."""
    for field in form.fields.values():
        field.widget.attrs["form"] = "editor"
    return form


@register.filter
def said(finding: Finding, exercise: Exercise) -> str:
    return say(exercise, finding)


@register.filter
def completions(exercise: Exercise) -> dict[str, str]:
    return {name: translated(words) for name, words in exercise.completions.items()}


@register.filter
def model_answer(exercise: Exercise, goal: Goal) -> str:
    return exercise.model_answer(goal)


@register.filter
def next_goal(goals: Iterable[GoalState]) -> GoalState | None:
    return next((each for each in goals if each.state != "reached"), None)


@register.filter
def first_key(mapping: Iterable[str]) -> str:
    return next(iter(mapping), "")


@register.filter
def as_shown(source: str, bot: Bot) -> str:
    return bot.as_shown(source)
