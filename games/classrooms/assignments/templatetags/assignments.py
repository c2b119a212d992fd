from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from games.classrooms.assignments import finding
from games.classrooms.assignments.grading import grade_for
from games.classrooms.assignments.models import Assignment
from games.workshop.exercise import Goal

register = template.Library()
register.filter(finding.news_topic)


@register.filter
def moment(when: datetime) -> SafeString:
    """With its zone, since a student may be in another."""
    local = timezone.localtime(when)
    words = date_format(local, pgettext("Django's format for a due date", "D j M Y, H:i T"))
    return format_html('<time datetime="{}">{}</time>', local.isoformat(), words)


@register.filter
def goals_worth(assignment: Assignment) -> list[tuple[Goal, float]]:
    weights = assignment.goal_weights
    return [(goal, grade_for([goal.name], weights)) for goal in assignment.exercise.goals]
