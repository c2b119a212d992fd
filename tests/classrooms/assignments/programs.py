"""Programs to compare, and the disguises that a copier tries."""

import ast
import builtins
from pathlib import Path

from games.workshop.exercises import offered

HONEST = [path.read_text() for path in sorted((Path(__file__).parent / "honest").glob("*.txt"))]
SHORT = (Path(__file__).parent / "short_answers.txt").read_text().split("# ----\n")
DISTINCTIVE = (Path(__file__).parent / "distinctive.txt").read_text()  # 24 lines


def answer(slug, goal):
    exercise = offered()[slug]
    return exercise.model_answer(next(each for each in exercise.goals if each.name == goal))


def house_bot(name):
    return "\n".join(offered()["trains"].house_bots()[name].values())


def disguised(source):
    """With other names, no comments or annotations, another layout, and functions reversed."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and not hasattr(builtins, node.id):
            node.id = f"my_{node.id[::-1]}"
        elif isinstance(node, ast.arg):
            node.arg, node.annotation = f"my_{node.arg[::-1]}", None
        elif isinstance(node, ast.FunctionDef):
            node.name, node.returns = f"do_{node.name}", None
        elif isinstance(node, ast.Module | ast.ClassDef):
            node.body.reverse()
    return ast.unparse(tree)
