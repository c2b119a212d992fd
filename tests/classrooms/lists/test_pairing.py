from games.classrooms.lists.entries import Entry
from games.classrooms.lists.pairing import pair


def people(*described):
    return [Entry(line, name, ids) for line, (name, ids) in enumerate(described, 1)]


def paired(rows, room):
    """For each row, the student's place in the room, or a list of those that it may be."""
    pairs = pair(people(*rows), people(*room))
    return [each.student.line if each.student else [s.line for s in each.maybe] for each in pairs]


def test_an_id_finds_a_student_whose_name_has_changed():
    assert paired([("Jo Roy", {"ID": "7"})], [("Ann Lee", {"ID": "007"})]) == [1]


def test_namesakes_go_by_their_ids():
    room = [("Ann Lee", {"ID": "1"}), ("Ann Lee", {"ID": "2"})]
    assert paired([("Lee, Ann", {"ID": n}) for n in "321"], room) == [[], 2, 1]
    assert paired([("Ann Lee", {})], room) == [[1, 2]]


def test_the_same_name_under_another_id_is_a_doubt():
    assert paired([("Ann Lee", {"ID": "2"})], [("Ann Lee", {"ID": "1"})]) == [[1]]


def test_one_students_id_may_be_anothers_in_another_column():
    room = [("Ann", {"ID": "1", "SIS": "2"}), ("Bo", {"ID": "2", "SIS": "3"})]
    assert paired([("Bob", {"ID": "2"}), ("Cy", {"ID": "3"})], room) == [2, []]


def test_a_sheet_with_its_own_numbering_goes_by_name():
    room = [("Ann", {"ID": "1"}), ("Bo", {"ID": "2"})]
    assert paired([("Bo", {"ID": "1"}), ("Ann", {"ID": "2"}), ("Cy", {})], room) == [2, 1, []]


def test_an_id_and_a_name_that_disagree_are_a_doubt():
    assert paired([("Bo", {"ID": "1"})], [("Ann", {"ID": "1"}), ("Bo", {})]) == [[1, 2]]


def test_a_nickname_is_matched_if_whole_and_asked_about_if_a_part():
    rows = [("Lee, Ann", {"ID": "1"}), ("Roy, Bo", {"ID": "2"}), ("Day, Cy", {"ID": "3"})]
    assert paired(rows, [("ann lee", {}), ("Bo R.", {}), ("Zed", {})]) == [1, [2], []]


def test_two_rows_never_take_one_student():
    assert paired([("Ann", {"ID": "1"}), ("Ann", {"ID": "2"})], [("Ann", {})]) == [[1], [1]]
