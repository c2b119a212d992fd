import pytest
from django.test import Client


@pytest.fixture
def game(client):
    return client.post("/bulls-and-cows/", {"secret": "0271"}).url


@pytest.fixture
def setter():
    return Client()


@pytest.fixture
def challenge(setter):
    fields = {"name": "Ann", "secret": "0271", "allows_help": "on"}
    return setter.post("/bulls-and-cows/challenges/", fields).url
