"""What import-linter cannot see: names in strings, templates and stylesheets."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

from django.conf import settings

from games.common import registry

ROOT = Path(__file__).parents[2]
SHARED = [
    "gamesite/**/*.py",
    "games/c*/**/*.py",
    "games/sandbox/*.py",
    "games/workshop/**/*.py",
    "templates/classrooms/**/*.html",
    "templates/workshop/**/*.html",
    "templates/*.html",
    *(f"templates/{app}/*" for app in ["accounts", "common", "registration"]),
    *(f"{folder}/visitors/*" for folder in ["static", "templates"]),
    *(f"static/{app}/*.*s" for app in ["classrooms", "site", "workshop"]),
]


def test_the_shared_code_names_no_game():
    shared = ("games.classrooms", "games.workshop")
    games = [each for each in registry.configs() if not each.name.startswith(shared)]
    folders = {config.name.split(".")[1].replace("_", ".?") for config in games}
    labels = {rf"{config.label}[.:/]\w" for config in games}  # A model or a route.
    name = re.compile(
        rf"\b({'|'.join({'trains', 'smart.?guy', *folders, *labels})})", re.IGNORECASE
    )
    list_of_apps = {f'"{app}",' for app in settings.INSTALLED_APPS}
    assert not [
        f"{file.relative_to(ROOT)}: {line.strip()}"
        for pattern in SHARED
        for file in ROOT.glob(pattern)
        if file.is_file() and file.parent.name != "migrations"  # Released ones cannot change.
        for line in file.read_text("utf-8").splitlines()
        if name.search(line) and line.strip() not in list_of_apps
    ]


def test_no_module_leads_back_to_itself():
    """Not even through a package's `__init__`, or by a string."""
    files = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
        for package in ["games", "gamesite"]
        for file in (ROOT / package).rglob("*.py")
    }
    graph = {module: set(modules_named(file, files)) - {module} for module, file in files.items()}
    assert graph["gamesite.settings"] >= {"gamesite.environment", "gamesite.outages"}
    TopologicalSorter(graph).prepare()


def modules_named(file, modules):
    for node in ast.walk(ast.parse(file.read_bytes())):
        match node:
            case ast.Import():
                names = [alias.name for alias in node.names]
            case ast.ImportFrom():
                names = [f"{node.module}.{alias.name}" for alias in node.names]
            case ast.Constant(str(text)) if "." in text:
                names = [text.partition(":")[0]]
            case _:
                names = []
        for name in names:
            yield from [each for each in (name, name.rpartition(".")[0]) if each in modules][:1]


def test_the_site_starts_where_wasmtime_does_not_load():
    program = (
        "import sys; sys.modules['wasmtime'] = None; "
        "import django; django.setup(); import gamesite.urls"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
