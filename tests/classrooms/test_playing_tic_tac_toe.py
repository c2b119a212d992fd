from pytest_django.asserts import assertContains

from games.tic_tac_toe.models import Game


def test_points_add_up_over_the_rounds_and_the_marks_swap(noughts):
    ann, bob = noughts.join("Ann", "Bob")
    noughts.do("start")
    noughts.play(ann, bob, "14253")
    noughts.do("end")
    noughts.do("start")
    noughts.play(bob, ann, "123546879")
    noughts.do("end")
    assert noughts.results() == ["1,Ann,3,1,1,0", "2,Bob,1,0,1,1"]
    assertContains(bob.get(noughts.join_url), "Overall you are 2nd, with 1 point.")


def test_three_students_meet_one_another_and_the_computer(noughts):
    noughts.join("Ann", "Bob", "Cy")
    for _ in range(3):
        noughts.do("start")
        noughts.do("end")
    assert len({frozenset(game.seats) for game in Game.objects.all()}) == 6


def test_nobody_moves_for_another(noughts):
    ann, bob = noughts.join("Ann", "Bob")
    noughts.do("start")
    [cy] = noughts.join("Cy")
    move = f"{noughts.game_of(ann)}move/"
    assertContains(bob.post(move, {"cell": 5}), "not your turn")
    assert cy.post(move, {"cell": 5}).status_code == 403


def test_a_game_cut_short_scores_nothing(noughts):
    ann, bob = noughts.join("Ann", "Bob")
    noughts.do("start")
    noughts.play(ann, bob, "15")
    noughts.do("end")
    assertContains(ann.get(noughts.join_url), "Time is up")
    assert noughts.results() == ["1,Ann,0,0,0,0", "1,Bob,0,0,0,0"]


def test_everyone_plays_the_computer_at_the_chosen_level(noughts):
    noughts.join("Ann", "Bob")
    assertContains(noughts.do("start", level="genius"), "Choose a level: easy, medium, perfect.")
    noughts.do("start", level="perfect")
    noughts.join("Cy")
    assert {(game.seats[0].name, game.level) for game in Game.objects.all()} == {
        (name, "perfect") for name in ("Ann", "Bob", "Cy")
    }
    noughts.do("end")
    assertContains(noughts.projector(), '<option value="perfect" selected>')
    noughts.do("start")
    assert sorted((game.level,) for game in Game.objects.all() if game.level != "perfect") == [
        ("",),
        ("medium",),
    ]


def test_every_column_of_the_csv_counts_a_round_when_it_ends(noughts):
    ann, bob = noughts.join("Ann", "Bob")
    noughts.do("start")
    noughts.play(ann, bob, "14253")
    assert noughts.spreadsheet()[1] == ["1", "Ann", "0", "0", "0", "0", "1", "0.0"]
    noughts.do("end")
    assert noughts.spreadsheet()[1] == ["1", "Ann", "2", "1", "0", "0", "1", "2.0"]
