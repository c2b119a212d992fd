"""A teacher and students, each with a browser of their own."""

import csv
import html
import re

from django.contrib.auth.models import User
from django.test import Client

from games.classrooms import membership
from games.classrooms.models import Room, Student
from gamesite.accounts.roles import Role, save_with_role

HTMX = {"HX-Request": "true"}


def new_teacher(username):
    account = User.objects.create_user(username, password="chalk")
    save_with_role(account, Role.TEACHER)
    browser = Client()
    browser.force_login(account)
    return browser


class Classroom:
    def __init__(self, teacher, game):
        self.teacher = teacher
        self.url = teacher.post("/classrooms/new/", {"game": game}).url
        self.code = self.url.split("/")[2]
        self.join_url = f"/join/{self.code}/"

    def join(self, *names):
        browsers = [Client() for _ in names]
        for browser, name in zip(browsers, names, strict=True):
            assert browser.post(self.join_url, {"name": name}).url == self.join_url
        return browsers

    def enrol(self, *names):
        """As a class list does."""
        room = Room.objects.get(code=self.code)
        with room.changing():
            for n, name in enumerate(names):
                membership.add_listed(room, [(name, {"ID": f"{n:03}"})])[0]

    def sign_in(self, name, browser=None):
        browser = browser or Client()
        assert browser.post(self.join_url, {"key": key_of(name)}).url == self.join_url
        return browser

    def do(self, action, **fields):
        return self.teacher.post(f"{self.url}{action}/", fields)

    def do_to(self, nickname, action, **fields):
        pk = Student.objects.get(name=nickname).pk
        if action == "rename":
            return self.do("students", **{f"name-{pk}": fields["name"]})
        return self.do(f"students/{pk}/{action}", **fields)

    def projector(self):
        return self.teacher.get(self.url)

    def spreadsheet(self):
        text = self.teacher.get(f"{self.url}results.csv").content.decode("utf-8-sig")
        return list(csv.reader(text.splitlines()))

    def results(self):
        """The columns that belong to the game."""
        headings, *rows = self.spreadsheet()
        return [",".join(row[: headings.index("Overall place")]) for row in rows]

    def board_url(self, browser):
        return f"{self.url}boards/{self.game_of(browser).split('/')[2]}/"

    def game_of(self, browser):
        return game_in(browser.get(self.join_url, follow=True).text)

    def guess(self, browser, *guesses):
        for guess in guesses:
            browser.post(f"{self.game_of(browser)}guess/", {"guess": guess})

    def play(self, x, o, cells):
        game = self.game_of(x)
        for turn, cell in enumerate(cells):
            assert (x, o)[turn % 2].post(f"{game}move/", {"cell": cell}).url == self.join_url


def key_of(name):
    return Student.objects.get(name=name).key


def game_in(page):
    return re.search(r"/(bulls-and-cows|tic-tac-toe)/\w{20}/", page)[0]


def next_poll(page):
    return html.unescape(re.search(r'data-live="(/(?:join|classrooms)/[^"]+)"', page)[1])
