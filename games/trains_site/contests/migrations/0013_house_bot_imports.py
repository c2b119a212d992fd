"""A version that imports a house bot no longer passes. It says so, and no round ejects it."""

import ast
import re
from typing import Any

from django.db import migrations
from msgspec import msgpack

HOUSE_BOT = re.compile(
    r"games\.trains\.strategies\.(_survey|buy_now|cheat|hold_10|planner|surveyor)\b"
)


def refuse(apps: Any, schema_editor: Any) -> None:
    versions = apps.get_model("workshop", "Version").objects
    for version in versions.filter(has_passed=True, source__contains="strategies").iterator():
        if line := line_of_import(version.source):
            verdict = {"problem": {"code": "house bot", "line": line}}
            versions.filter(pk=version.pk).update(
                has_passed=False, verdict_data=msgpack.encode(verdict)
            )


def line_of_import(source: str) -> int:
    try:
        tree = ast.parse(source.encode())
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return 0  # The sandbox's Python may be newer than this one.
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            if any(HOUSE_BOT.match(package + each.name) for each in node.names):
                return node.lineno
    return 0


class Migration(migrations.Migration):
    dependencies = [("contests", "0012_drop_bots")]

    operations = [migrations.RunPython(refuse)]
