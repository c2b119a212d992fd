import subprocess
import sys

from pytest_django.asserts import assertContains

from tests.tournaments.inputs import sample_files

TWO_CITIES = {
    "width": 100,
    "height": 100,
    "cities": [["A", [0, 0]], ["B", [50, 50]]],
    "connections": {"A": {"B": {"red": 3}}},
}


def xmanager(files, *options):
    program = "from games.trains.harnesses.xmanager import main; main()"
    command = [sys.executable, "-c", program, *options]
    return subprocess.check_output(command, input=b"".join(files.values()))


def test_the_result_is_exactly_what_xmanager_prints(client, played):
    response = client.get(f"{played().get_absolute_url()}result.json")
    assert response.content == xmanager(sample_files())


def test_the_result_is_not_ready_while_it_runs(client, queued):
    assert client.get(f"{queued().get_absolute_url()}result.json").status_code == 202


def test_too_few_destinations_are_counted(client, played):
    url = played(map=TWO_CITIES).get_absolute_url()
    assertContains(client.get(url), "it has 1, and needs 19")
    assert client.get(f"{url}result.json").json() == "error: not enough destinations"
