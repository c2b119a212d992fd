"""A bot at its address, and what the editor's page shows of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.common.ids import new_id
from games.common.pages import Request
from games.sandbox import MODULES
from games.workshop import access
from games.workshop.comments import with_translated_comments
from games.workshop.exercise import Finding, Goal
from games.workshop.forms import SOURCE_KB, EditorForm
from games.workshop.models import Bot, Run, Version
from games.workshop.verdicts import say


@dataclass(frozen=True)
class Bench:
    """What the workshop, or an app that hosts a bot, hands to the editor's views."""

    bot: Bot
    url: str  # of saving and of the live panel. The other actions are below it.
    page_url: str
    key: str  # under which a browser keeps unsent text
    template: str = "workshop/editor.html"
    starter: str = ""  # in place of the exercise's
    # A host's templates above and below the goals, the topic that signals them, and their context.
    brief: str = ""
    panel: str = ""
    topic: str = ""
    context: Mapping[str, Any] = field(default_factory=dict)

    @property
    def starter_source(self) -> str:
        return with_translated_comments(self.starter or self.bot.exercise.starter)


class Result(NamedTuple):
    """The latest of one kind of thing that was asked for."""

    kind: str
    task: Version | Run
    version: Version
    is_outdated: bool  # The draft has other text.
    problem: Finding | None
    problem_text: str
    context: Mapping[str, Any]  # for a trial's partial


class GoalState(NamedTuple):
    goal: Goal
    state: str  # reached, missed, judging or open
    finding: Finding | None
    why: str
    hints: Sequence[str]  # that have been shown
    has_more_hints: bool


def editor_context(
    request: Request, bench: Bench, form: EditorForm | None = None
) -> dict[str, Any]:
    bot = bench.bot
    initial = {"source": bot.as_shown(bot.draft), "tab": new_id(), "seen": bot.version}
    return panel_context(request, bench) | {
        "form": form or EditorForm(initial=initial),
        "why_not_run": access.why_not_run(request),
        "modules": MODULES,
        "source_kb": SOURCE_KB,
    }


def panel_context(request: Request, bench: Bench) -> dict[str, Any]:
    """For the live part. It speaks of the draft's text wherever that has been saved."""
    bot, sent = bench.bot, request.POST or None
    saved = bot.versions.filter(is_saved=True)
    with_verdict = saved.exclude(verdict_data=b"")
    judged = with_verdict.filter(source=bot.draft).first() or with_verdict.first()
    last_saved = saved.first()
    results = _results(bot, saved.filter(source=bot.draft).first() or last_saved)
    return {
        **bench.context,
        "bench": bench,
        "bot": bot,
        "exercise": bot.exercise,
        "versions": bot.versions.defer("source", "helpers"),
        "last_saved": last_saved,
        "judged": judged,
        "goals": [_goal_state(bot, goal, judged) for goal in bot.exercise.goals],
        "results": {result.kind: result for result in results},
        "trials": {
            kind: (trial, trial.form(bot, request.visitor, sent))
            for kind, trial in bot.exercise.trials.items()
        },
        "worker_due": min(filter(None, (each.task.worker_due for each in results)), default=None),
        "sees_answers": access.sees_answers(request),
    }


def _results(bot: Bot, version: Version | None) -> list[Result]:
    """Newest first. A crash of other text is left out, once the draft's has been run since."""
    own = bot.runs.filter(by_host=False).select_related("version")
    runs = (own.filter(kind=kind) for kind in bot.exercise.trials)
    tasks: list[Version | Run | None] = [version, *(each.first() for each in runs)]
    results: list[Result] = []
    for task in sorted(filter(None, tasks), key=lambda task: task.asked, reverse=True):
        result = _result(bot, task)
        is_mended = result.is_outdated and not all(newer.is_outdated for newer in results)
        if not (result.problem and is_mended and not task.is_under_way):
            results.append(result)
    return results


def _result(bot: Bot, task: Version | Run) -> Result:
    context: Mapping[str, Any] = {}
    if isinstance(task, Version):
        kind, version, problem = "version", task, task.verdict.problem if task.verdict else None
    else:
        kind, version, problem = task.kind, task.version, None
        if task.outcome:
            problem, context = task.outcome.problem, task.trial.context(task.options, task.outcome)
    text = say(bot.exercise, problem) if problem else ""
    return Result(kind, task, version, version.source != bot.draft, problem, text, context)


def _goal_state(bot: Bot, goal: Goal, version: Version | None) -> GoalState:
    state, finding = "open", None
    if version and (verdict := version.verdict):
        if goal.name in verdict.reached:
            state = "reached"
        elif finding := verdict.missed.get(goal.name):
            state = "missed"
        elif version.is_under_way:
            state = "judging"
    why, shown = say(bot.exercise, finding) if finding else "", bot.hints.get(goal.name, 0)
    return GoalState(goal, state, finding, why, goal.hints[:shown], shown < len(goal.hints))
