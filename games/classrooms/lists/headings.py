"""What schools' systems call their columns, and the rows of theirs that are not students."""

import re
import unicodedata

from games.common.sheets.sheet import Row

READ_ONLY = "(read only)"

_ROLES = {
    "name": """names fullname student students studentname studentnames studentfullname pupil pupils
        pupilname learner nickname displayname sortablename namelastfirst lastfirst
        lastnamefirstname firstnamelastname vollstandigername schuler schulerin nombrecompleto
        apellidosynombre nombreyapellidos alumno alumnoa estudiante nomcomplet nomprenom eleve
        etudiant nomecompleto volledigenaam""",
    "first": """first firstname givenname forename legalfirstname vorname rufname prenom voornaam
        imie""",
    "last": """last lastname surname familyname legallastname nachname familienname apellido
        apellidos primerapellido apellido1 apellidopaterno nomdefamille cognome sobrenome achternaam
        nazwisko""",
    "second last": "segundoapellido apellido2 apellidomaterno",
    # The whole name, or else the half that has no column of its own: "Name, Vorname".
    "either": "name nom naam nombre nome",
    "id": """studentid userid orgdefinedid studentnumber studentno rollnumber rollno candidatenumber
        admissionnumber matrikelnummer matrikelnr schulernummer schulernr matricula matricule
        identifiant identifier username benutzername anmeldename nombredeusuario login netid upn""",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}
_ID = re.compile(
    r"(?!.*(?:course|section|class|group|term))"
    r"(?:(?:[^\W\d]+[\W_]+){0,3}id(?:[\W_]*(?:number|nummer|no|#))?|e-?mail(?:[\W_]*ad+ress?e?)?)\.?",
    re.IGNORECASE,
)
_POINTS = """pointspossible maxpoints maximumpoints maximumgrade maximum max outof moglichepunkte
    puntosposibles pointspossibles pontospossiveis bestwertung maxpunkte maximalpunktzahl
    hochstpunktzahl puntuacionmaxima"""
_SUMS = """total totals sum average classaverage mean median summe gesamt durchschnitt mittelwert
    promedio"""
_TEST_STUDENTS = ("teststudent", "studenttest")


def plain(text: str) -> str:
    """Its letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:200]).casefold()))


def role_of(heading: str) -> str:
    return _ROLE_OF.get(plain(heading)) or ("id" if _ID.fullmatch(heading[:200]) else "")


def means_points(text: str) -> bool:
    return plain(text) in _POINTS.split()


def is_points_row(row: Row) -> bool:
    """Canvas marks its sums as read only in that row, whatever it calls it."""
    first = row.filled[0]
    return (means_points(first) and plain(first) != "max") or READ_ONLY in row.cells


def is_nobody(name: str, ids: list[str]) -> bool:
    """A sum under the list, or the student that Canvas or Blackboard makes for a teacher."""
    is_preview = any(text.lower().endswith("_previewuser") for text in ids)
    is_sum = not ids and plain(name) in _SUMS.split()
    return is_preview or is_sum or plain(name) in _TEST_STUDENTS
