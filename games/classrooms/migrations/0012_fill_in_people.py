from typing import Any

from django.db import migrations

from games.classrooms.codes import new_key


def fill_in(apps: Any, schema_editor: Any) -> None:
    rooms, students, sign_ins = (
        apps.get_model("classrooms", name).objects for name in ("Room", "Student", "SignIn")
    )
    for room in rooms.all():
        room.teachers.add(room.teacher_id)
    rooms.update(form_key=None)  # They were unique only for one teacher.
    for pk, visitor in list(students.values_list("pk", "visitor")):
        students.filter(pk=pk).update(key=new_key())
        sign_ins.create(student_id=pk, visitor=visitor)


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0011_people")]

    operations = [migrations.RunPython(fill_in)]
