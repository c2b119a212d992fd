from games.classrooms.models import Result
from tests.classrooms.school import Classroom


def test_points_are_rounded_only_for_display(admin_client):
    lesson = Classroom(admin_client, "bulls-and-cows")
    students = lesson.join("Ann", "Bob", "Cy", "Di")
    for _ in range(3):
        lesson.do("start", secret="1234")
        for misses, student in enumerate(students):
            lesson.guess(student, *["5678", "5679", "5670"][:misses], "1234")
        lesson.do("end")
    assert Result.objects.filter(student__name="Cy").first().points == 1 + 1 / 3
    headings, *rows = lesson.spreadsheet()
    totals = {row[headings.index("Nickname")]: row[headings.index("Total points")] for row in rows}
    assert totals == {"Ann": "6.0", "Bob": "5.0", "Cy": "4.0", "Di": "3.0"}
