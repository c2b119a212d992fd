"""A worker deletes old uploads, which may hold the names and code of people not in the class."""

from games.classrooms.assignments.hand_ins.models import Delivery
from games.common.jobs.sweeping import sweep

KINDS = [sweep("old hand-ins", lambda: [Delivery.expired()])]
