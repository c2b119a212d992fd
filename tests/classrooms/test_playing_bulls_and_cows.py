from pytest_django.asserts import assertContains

from games.classrooms.models import Round
from tests.bulls_and_cows.steps import record, shows


def review_url(room, browser):
    return f"{room.url}reviews/{room.game_of(browser).split('/')[2]}/"


def test_no_digit_shows_until_the_round_ends(bulls):
    ann, bob = bulls.join("Ann", "Bob")
    bulls.do("start", secret="0271")
    bulls.guess(ann, "5678", "0271")
    bob.post(f"{bulls.game_of(bob)}give-up/")
    assertContains(bulls.projector(), "Everyone has finished")
    review = review_url(bulls, ann)
    for page in (
        bulls.projector(),
        bob.get(bulls.join_url),
        bulls.teacher.get(review, follow=True),
    ):
        assert not shows(page, "0271")
        assert not shows(page, "5678")

    bulls.do("end")
    assert shows(bulls.projector(), "0271")
    assert shows(bob.get(bulls.join_url), "0271")
    assert shows(bulls.teacher.get(review), "5678")


def test_the_ranking_the_histogram_and_the_export_agree(bulls):
    ann, bob, cy, _ = bulls.join("=Ann", "Bob", "Cy", "Di")
    bulls.do("start", secret="0271")
    bob.post(f"{bulls.game_of(bob)}help/")
    bulls.guess(ann, "1234", "0271")
    bulls.guess(bob, "0271")
    bulls.guess(cy, "5678", "0271")
    bulls.do("end")
    assert bulls.results() == [
        "1,1,Bob,cracked,1,1",
        "1,2,'=Ann,cracked,2,0",
        "1,2,Cy,cracked,2,0",
        "1,,Di,unfinished,0,0",
    ]
    shown = bulls.projector().context
    assert [bar.students for bar in shown["bars"][:3]] == [1, 2, 0]
    assert [b.label for b in shown["bars"] if b.is_smart_guys] == [str(shown["smart_guys_count"])]
    assertContains(cy.get(bulls.join_url), "You came 2nd of 4")


def test_a_bad_secret_starts_nothing(bulls):
    assertContains(bulls.do("start", secret="1123"), "repeated digit")
    assert not Round.objects.exists()


def test_smart_guy_can_be_switched_off_in_mid_round_and_stays_off(bulls):
    [ann] = bulls.join("Ann")
    bulls.do("start")
    bulls.do("help", switch="off")
    assertContains(ann.post(f"{bulls.game_of(ann)}help/"), "switched off")
    bulls.do("end")
    bulls.do("start")
    assertContains(ann.get(bulls.join_url), "without-help")


def test_nobody_guesses_for_another(bulls):
    ann, bob = bulls.join("Ann", "Bob")
    bulls.do("start")
    game = bulls.game_of(ann)
    assert bob.post(f"{game}guess/", {"guess": "1234"}).status_code == 403
    assert record(ann, game)["guesses"] == []
