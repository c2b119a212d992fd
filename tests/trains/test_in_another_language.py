"""Whatever the library says for a page can be shown in the reader's language."""

import json
import re
from html import escape
from random import Random
from typing import get_args

import pytest
from django.utils import translation

from games.common.phrases import translated
from games.trains import roster, sample, wording
from games.trains.events import Call, Ejected, Fault, FaultCode, FaultKind
from games.trains.harnesses import entering
from games.trains.input import BadInput, Source, preview_tournament
from games.trains.manager import Stop, TooManyTurns
from games.trains.map import Connection
from games.trains.narration import narrate, narrate_stop, narrate_to
from tests.made_up import CODE, english_in
from tests.trains.storage import test_record
from tests.trains.test_narration import events_naming

CLAIMED = Connection("A", "B", 5, "red")


@pytest.fixture
def english(made_up):
    def left_in(texts, names=""):
        with translation.override(CODE):
            page = "".join(f"<p>{escape(translated(text))}</p>" for text in texts)
        return english_in(page, names)

    return left_in


@pytest.mark.parametrize("name", ["A", "דנה"])
def test_the_narration(english, name):
    events = events_naming(name)
    events += [
        Ejected(name, call, 1, kind, Fault("owned", connection=CLAIMED._replace(first=name)))
        for call in get_args(Call)
        for kind in get_args(FaultKind)
    ]
    told = [*map(narrate, events), *(narrate_to(None, event) for event in events)]
    assert english([*told, *map(narrate_stop, get_args(Stop)), TooManyTurns()]) == []


@pytest.mark.parametrize("code", get_args(FaultCode))
def test_a_fault(english, code):
    connection = CLAIMED if code.startswith("too few") else None
    fault = Fault(code, connection=connection, file="a.py", line=7, opt_out=entering.OPT_OUT)
    texts = [wording.rule_broken(fault), wording.what_was_sent(fault)]
    if code in wording.FOR_A_PERSON:
        texts.append(wording.to_a_person(fault))
    if code in wording.FOR_AN_AUTHOR:
        texts.append(wording.to_an_author(fault, "play", 10))
    assert english(texts) == []


def test_the_house_strategies(english):
    assert english(map(roster.describe, roster.strategy_names())) == []


def test_the_problems_of_spoilt_files(english):
    random, messages = Random(0), set()
    files = [json.loads(file.read_bytes()) for file in sorted(sample.FOLDER.glob("*.json"))]
    for _ in range(150):
        values = json.loads(json.dumps(files))
        test_record.tamper(values, random)
        text = "\n".join(map(json.dumps, values))
        if random.random() < 0.5:
            spot = random.randrange(len(text))
            text = text[:spot] + random.choice("',]}“<(\\\n0") + text[spot + 1 :]
        preview = preview_tournament([Source("a.json", text.encode())], strategies=["Cheat"])
        messages |= {each.message for each in (*preview.problems, *preview.notices)}
    assert len(messages) > 40
    with translation.override(CODE):
        prose = [re.sub(r'".*?"|\w+\[\d+]', "", translated(message)) for message in messages]
    assert english(prose, "null true Infinity blue green red white") == []


def test_the_refusal_of_a_record(english):
    values = test_record.lines()
    values[1]["number"] = 2
    with pytest.raises(BadInput) as refused:
        test_record.opened(test_record.joined(values))
    assert english([refused.value]) == []
