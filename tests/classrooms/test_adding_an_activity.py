"""A game that classrooms have never heard of: each student counts up to the teacher's number."""

import pytest
from django import forms
from django.http import HttpResponse
from django.urls import include, path
from pytest_django.asserts import assertContains, assertNotContains

from games.classrooms import activities
from games.classrooms.activity import PARTS, Activity
from games.common.ids import new_id
from tests.classrooms.school import HTMX, Classroom, next_poll

GAMES = {}


class Game:
    def __init__(self, student, goal):
        self.pk, self.visitor, self.name = new_id(), student.visitor, student.name
        self.round_number, self.goal, self.count = student.room.round_number, goal, 0


def count(request, pk):
    GAMES[pk].count += 1
    return HttpResponse()


urlpatterns = [path("counting/<pk>/", count), path("", include("gamesite.urls"))]


class GoalForm(forms.Form):
    goal = forms.IntegerField()


class Counting(Activity):
    slug, title, summary, templates = "counting", "Counting", "Count up.", "counting"
    scoring = "2 for getting there"
    round_form = GoalForm

    def games(self, round_number=None):
        return [game for game in GAMES.values() if round_number in {None, game.round_number}]

    @property
    def current_games(self):
        return self.games(self.room.round_number)

    def progress(self):
        return sum(game.count for game in self.current_games)

    def game_of(self, student):
        return next((game for game in self.current_games if game.visitor == student.visitor), None)

    def start_round(self, new_round, chosen):
        self.options["goal"] = chosen["goal"]
        for student in self.room.students.all():
            self.add_latecomer(student)

    def add_latecomer(self, student):
        game = Game(student, self.options["goal"])
        GAMES[game.pk] = game

    def end_round(self):
        pass

    def update_student(self, old_visitor, student):
        for game in self.games():
            if game.visitor == old_visitor:
                game.visitor, game.name = student.visitor, student.name

    def remove_student(self, student):
        self.game_of(student).name = "A former student"

    def delete_games(self):
        for game in self.games():
            del GAMES[game.pk]

    def projector_context(self, students):
        games = self.current_games
        return {"tiles": games, "finished": sum(game.count >= game.goal for game in games)}

    def game_context(self, request, game):
        return {"game": game}

    def standing(self, student):
        return f"You counted to {self.game_of(student).count}."

    def points(self, round_number):
        return {game.visitor: 2 * (game.count >= game.goal) for game in self.games(round_number)}

    def results(self):
        yield "Nickname", "Count"
        yield from ((game.name, game.count) for game in self.games())


@pytest.fixture
def counting(teacher, monkeypatch, settings, tmp_path):
    offered = activities.by_slug() | {"counting": Counting}
    monkeypatch.setattr(activities, "by_slug", lambda: offered)
    parts = dict.fromkeys(PARTS, "") | {"how_to_play": "Just count.", "round_options": "{{ form }}"}
    pages = {
        "parts": "".join(
            f"{{% partialdef {k} %}}{v}{{% endpartialdef %}}" for k, v in parts.items()
        ),
        "game": '{% include "classrooms/banner.html" %}Count to {{ game.goal }}',
        "playing": "Counting is under way",
        "results": "{% for game in tiles %}{{ game.name }}: {{ game.count }}. {% endfor %}",
    }
    (tmp_path / "counting").mkdir()
    for name, text in pages.items():
        (tmp_path / "counting" / f"{name}.html").write_text(text)
    [engine] = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"DIRS": [*engine["DIRS"], tmp_path]}]
    settings.ROOT_URLCONF = __name__
    GAMES.clear()
    return Classroom(teacher, "counting")


def test_a_class_plays_a_round_of_it(counting):
    assertContains(counting.teacher.get("/classrooms/"), "Open a Counting room")
    [ann] = counting.join("Ann")
    assertContains(ann.get(counting.join_url), "Just count.")
    assertNotContains(counting.projector(), "SmartGuy")
    assertContains(counting.do("start", goal="many"), "Enter a whole number")

    counting.do("start", goal=2)
    [late] = counting.join("Bob")
    page = late.get(counting.join_url)
    assertContains(page, "Count to 2")
    poll = next_poll(counting.projector().text)
    for _ in range(2):
        late.post(f"/counting/{page.context['game'].pk}/")
    assertContains(counting.teacher.get(poll, headers=HTMX), "1 of 2 finished")

    counting.do_to("Bob", "rename", name="Bo")
    counting.do("end")
    assertContains(counting.projector(), "Ann: 0. Bo: 2.")
    assertContains(late.get(counting.join_url), "You counted to 2.")
    assert counting.results() == ["Ann,0", "Bo,2"]
    counting.do("delete")
    assert not GAMES


def test_each_round_keeps_its_own_activity(counting):
    counting.join("Ann")
    counting.do("start", goal=1)
    counting.do("end")
    counting.do("start", game="tic-tac-toe")
    counting.do_to("Ann", "rename", name="Anna")
    assert counting.spreadsheet()[1] == ["Anna", "1", "0.0", "", "", "", "0.0"]
    assert [game.name for game in GAMES.values()] == ["Anna"]
    counting.do("delete")
    assert not GAMES
