"""Small files in the forms that schools' systems export."""

from django.core.files.uploadedfile import SimpleUploadedFile

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Kata (77),Email etiquette (78),Current Score\n"
    ",,,,,Manual Posting,,\n"
    "    Points Possible,,,,,20.00,5.00,(read only)\n"
    '"Lee, Ann",101,0042,alee,CS 1,,4.00,80.00\n'
    '"Lee, Ann",102,0043,alee2,CS 1,7.00,5.00,48.00\n'
    '"O\'Neil, Zoë",103,0101,zo,CS 2,,,\n'
    '"Student, Test",999,,5f2a9c,CS 1 and CS 2,,,\n'
)
MOODLE = (
    "\ufeffID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Zuletzt geändert\r\n"
    'Teilnehmer/in4411,"Ann Lee",alee@x.edu,Abgegeben,,"10,00",-\r\n'
    'Teilnehmer/in4412,"Zoë O\'Neil",zo@x.edu,Abgegeben,,"10,00",-\r\n'
)
BLACKBOARD = (
    '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Kata [Total Pts: 50 Score] |881"\r\n'
    '"Lee"\t"Ann"\t"alee"\t"0042"\t"Needs Grading"\r\n'
    '"O\'Neil"\t"Zoë"\t"zo"\t""\t""\r\n'
    '"Green_PreviewUser"\t"Jo"\t"green_previewuser"\t""\t""\r\n'
)


def upload(content, name="class.csv"):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
