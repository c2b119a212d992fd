"""Turns uploads into a delivery, which proposes a student and a bot for each hand-in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime

from django.core.files.uploadedfile import UploadedFile
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import msgpack

from games.classrooms.assignments.hand_ins.folders import Words, from_folders
from games.classrooms.assignments.hand_ins.models import Delivery, Doubt, HandIn
from games.classrooms.assignments.hand_ins.owners import Owners
from games.classrooms.assignments.hand_ins.programs import likely_bots
from games.classrooms.assignments.hand_ins.senders import Bundle, Sender, from_school_systems
from games.classrooms.assignments.hand_ins.unpacking import unpack
from games.classrooms.assignments.models import Assignment
from games.classrooms.lists.matching import plain_words
from games.classrooms.membership import MAX_STUDENTS
from games.classrooms.models import Student
from games.common.names import fold
from games.common.refusal import Refusal
from games.workshop.comments import in_every_language

# The heading of the ID, if any, of a student who came with a hand-in and not from a class list.
ID_HEADING = "Hand-in"
MAX_HAND_INS = MAX_STUDENTS + 20  # The preview's form may have 1,000 fields.


def receive(assignment: Assignment, uploads: Iterable[UploadedFile]) -> Delivery:
    """Enters nothing. Raises Refusal."""
    room, exercise = assignment.room, assignment.exercise
    students = list(room.students.all())
    words = Words(exercise.slug)
    owners = Owners(students, words)
    bundles, rest = from_school_systems(unpack(uploads, exercise.defines))
    bundles += from_folders(rest, words, lambda label: bool(owners.of_label(label)))
    if not bundles:
        raise Refusal(_("There are no files to enter among these."))
    if sum(any(not file.reason for file in each.files) for each in bundles) > MAX_HAND_INS:
        raise Refusal(
            _("There are more than %(limit)d hand-ins, which is all that a room holds.")
            % {"limit": MAX_STUDENTS}
        )
    proposer = _Proposer(assignment, students, owners, [each.sender for each in bundles])
    hand_ins = sorted(map(proposer.propose, bundles), key=lambda each: fold(each.name))
    _doubt_repeats([each for each in hand_ins if each.bot_index is not None])
    with room.held():
        if not room.assignments.filter(pk=assignment.pk).exists():
            raise Refusal(_("This assignment has been deleted."))
        delivery, still_here = Delivery.start(assignment), {None, *room.students.in_bulk()}
        for hand_in in hand_ins:
            hand_in.delivery = delivery
        HandIn.objects.bulk_create(each for each in hand_ins if each.student_id in still_here)
    return delivery


class _Proposer:
    def __init__(
        self,
        assignment: Assignment,
        students: Sequence[Student],
        owners: Owners,
        senders: Sequence[Sender],
    ) -> None:
        self._assignment, self._owners = assignment, owners
        self._starters = in_every_language(assignment.starter_source)
        self._deadlines = {work.student_id: work.deadline for work in assignment.works.all()}
        self._has_list = any(each.is_listed and [*each.ids] != [ID_HEADING] for each in students)
        self._knows_their_ids = not _is_numbered_otherwise(senders, owners)
        self._by_near_name = {key: each for each in students for key in _near_names(each.name)}

    def propose(self, bundle: Bundle) -> HandIn:
        sender, files = bundle.sender, bundle.files
        found, bots = self._owners.of(sender), likely_bots(files, self._starters)
        hand_in = HandIn(
            name=sender.name if sender.ids else _as_name(sender.name),
            lasting_id=sender.lasting_id,
            student=found[0] if len(found) == 1 and self._fits(sender, found[0]) else None,
            files_data=msgpack.encode(files),
        )
        hand_in.is_late = self._is_late(bundle, hand_in.student_id)
        if not bots:
            return hand_in
        hand_in.bot_index = files.index(bots[0])
        if not hand_in.student:
            hand_in.doubt, candidates = self._doubt_student(hand_in.name, found)
            hand_in.candidates = [student.pk for student in candidates]
            if not (hand_in.doubt or bots[0].is_bot):
                hand_in.doubt = Doubt.NO_BOT
            hand_in.is_new_student = not hand_in.doubt
        if len(bots) > 1 and not hand_in.doubt:
            hand_in.doubt = Doubt.SEVERAL_BOTS if bots[0].is_bot else Doubt.NO_BOT
        return hand_in

    def _fits(self, sender: Sender, student: Student) -> bool:
        """Not if this may be a namesake, or someone whose number is the student's by chance."""
        has_the_id = student in self._owners.with_id_of(sender)
        if sender.lasting_id:
            has_another = student.ids.get(ID_HEADING) or (
                self._knows_their_ids and student.school_id
            )
            return has_the_id or not has_another
        is_blind = sender.name.endswith(sender.ids)
        is_alike = bool({*plain_words(sender.name)} & {*plain_words(student.name)})
        return not has_the_id or is_blind or is_alike

    def _doubt_student(self, name: str, found: list[Student]) -> tuple[str, list[Student]]:
        if found:
            return Doubt.SEVERAL_STUDENTS if len(found) > 1 else Doubt.MISMATCH, found
        if not name:
            return Doubt.NAMELESS, []
        if near := {self._by_near_name.get(key) for key in _near_names(name)} - {None}:
            return Doubt.SIMILAR, list(filter(None, near))
        return Doubt.UNKNOWN if self._has_list else "", []

    def _is_late(self, bundle: Bundle, student_id: int | None) -> bool:
        deadline = self._deadlines.get(student_id or 0, self._assignment.due)
        if deadline and bundle.attempt:
            with suppress(ValueError):
                zone = timezone.get_default_timezone()
                sent = datetime.strptime(bundle.attempt, "%Y-%m-%d-%H-%M-%S").replace(tzinfo=zone)
                return sent > deadline
        return bundle.is_late


def _is_numbered_otherwise(senders: Sequence[Sender], owners: Owners) -> bool:
    """Several names are known, and no ID is. One alone may as well be a namesake's."""
    with_ids = [each for each in senders if each.lasting_id]
    named = {found[0] for found in map(owners.of, with_ids) if found}
    return len(named) > 1 and not any(map(owners.with_id_of, with_ids))


def _doubt_repeats(hand_ins: Sequence[HandIn]) -> None:
    owners = [each.student_id or fold(each.name) for each in hand_ins]
    counts = Counter(owners)
    for hand_in, owner in zip(hand_ins, owners, strict=True):
        if counts[owner] > 1 and not hand_in.doubt:
            hand_in.doubt = Doubt.SAME_STUDENT


def _as_name(label: str) -> str:
    words = " ".join(label.replace("_", " ").split())
    return words.title() if words.islower() else words


def _near_names(name: str) -> set[str]:
    """Two names that are a slip apart share one of these. Short or numbered ones are too alike."""
    letters = fold(name)
    if len(letters) < 7 or any(map(str.isdigit, letters)):
        return set()
    return {letters[:at] + letters[at + 1 :] for at in range(len(letters) + 1)}
