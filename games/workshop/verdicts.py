"""A verdict in words, for pages, `result.json` and `gamesite judge`."""

from typing import Any

from games.workshop.exercise import Exercise, Finding, Verdict

WORDED = "worded"  # The code of a finding that an earlier release stored as a sentence.


def say(exercise: Exercise, finding: Finding) -> str:
    return str(finding.facts["text"]) if finding.code == WORDED else exercise.say(finding)


def as_json(exercise: Exercise, verdict: Verdict) -> dict[str, Any]:
    why = {name: say(exercise, finding) for name, finding in verdict.missed.items()}
    return {
        "problem": say(exercise, verdict.problem) if verdict.problem else None,
        "goals": [
            {"name": name, "reached": name in verdict.reached, "why": why.get(name, "")}
            for name in (goal.name for goal in exercise.goals)
        ],
    }
