import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import version
from pathlib import Path

import pytest
from django.utils.translation import to_language

from tests.servers import ROOT, Site, wait_for
from tests.site.test_serving import runs_a_tournament
from tests.trains_site.contests.contest import WORKING
from tests.trains_site.tournaments.inputs import sample_files
from tools import catalogues


@pytest.fixture(scope="module")
def commands(tmp_path_factory):
    """The scripts folder of an environment that has our wheel, and borrows its dependencies."""
    wheel = pytest.importorskip("hatchling.builders.wheel", reason="needs requirements-dev.txt")
    folder = tmp_path_factory.mktemp("installed")
    [built] = wheel.WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    venv.create(folder)
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    scripts = Path(paths["scripts"])
    pip = [sys.executable, "-m", "pip", "--python", folder]
    subprocess.run([*pip, "install", "--quiet", "--no-index", "--no-deps", built], check=True)
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return scripts


@pytest.mark.slow
def test_the_installed_site_has_its_templates_static_files_worker_and_sandbox(commands, tmp_path):
    with Site(tmp_path, command=[commands / "gamesite"]) as site:
        site.serve()
        assert "Bulls and Cows" in site.visitor().get("/").text
        assert site.visitor().get("/static/site/base.css").status == 200
        assert "<table>" in site.visitor().get("/help/playing/").text
        assert site.visitor().get("/static/manual/pictures/map.png").status == 200
        for code in map(to_language, catalogues.languages()):
            assert (
                f'<html lang="{code}">' in site.visitor().get("/", {"Accept-Language": code}).text
            )
        assert runs_a_tournament(site)
        admin = site.admin()
        room = admin.post("/classrooms/new/", game="trains").path.replace("classrooms", "join")
        assert "class MyBot" in admin.post(room, name="Ann").text
        assert admin.get("/static/django_ace/ace/ace.js").status == 200
        admin.post(f"{room}bot/", source=WORKING)
        wait_for(lambda: admin.get(f"{room}bot.json").status == 200, seconds=180)
        assert admin.get(f"{room}bot.json").json()["accepted"]


@pytest.mark.slow
def test_the_installed_harnesses_run(commands, tmp_path):
    values = b"".join(sample_files().values())
    printed = subprocess.check_output([commands / "xmanager"], input=values, cwd=tmp_path)
    assert printed.startswith(b'[["')


@pytest.mark.parametrize("package", ["django-ace", "whitenoise"])
def test_an_install_takes_the_tested_version_where_we_use_undocumented_parts(package):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"{package}=={version(package)}" in project["dependencies"]
