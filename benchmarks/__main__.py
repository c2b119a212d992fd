import os
import platform
import sys
from argparse import ArgumentParser
from importlib import import_module

import django

from benchmarks import environment, report

NAMES = [
    "commands",
    "site",
    "limits",
    "live",
    "trains",
    "presses",
    "par",
    "workers",
    "league",
    "sandbox",
    "rounds",
    "workshop",
    "assignments",
    "smart_guy",
    "planner",
    "surveyor",
    "maps",
    "land",
]

parser = ArgumentParser("python -m benchmarks", description="Measures the figures in the docs.")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these of: {', '.join(NAMES)}")
names = parser.parse_args().names or NAMES
if unknown := set(names) - set(NAMES):
    parser.error(f"there is no benchmark called {unknown.pop()}")

environment.isolate()
os.environ["DJANGO_SETTINGS_MODULE"] = "gamesite.settings"
django.setup()
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
for name in names:
    print(f"\n== {name}", flush=True)
    import_module(f"benchmarks.{name}").main()
sys.exit(f"\nMissed: {'; '.join(report.missed)}" if report.missed else 0)
