import json
from random import Random
from unittest.mock import patch

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.common.ids import new_id
from games.trains.generator import random_map
from games.trains.input import sources
from games.trains.input.writing import map_to_json
from games.trains_site.maps.gallery import GALLERY
from games.trains_site.tournaments import sample
from games.trains_site.tournaments.models import DraftFile, Tournament
from games.trains_site.tournaments.upload import drafts
from tests.trains_site.contests.contest import work
from tests.trains_site.tournaments.inputs import TWO_CITIES, crowd, sample_files, xmanager

SAMPLE = sample_files()
ALL_IN_ONE = b"".join(SAMPLE.values())
PAIR = json.dumps([["Ann", "Hold-10"], ["Bob", "Cheat"]]).encode()
BROKEN = b'[["Ann", "Hold-10"],\n ["Bob", "Cheat"],]'


def entered():
    return Tournament.objects.get()


@pytest.mark.parametrize(
    "files",
    [
        SAMPLE,
        {"map": SAMPLE["cards"], "players": SAMPLE["map"], "cards": SAMPLE["players"]},
        {"cards": ALL_IN_ONE},
        dict.fromkeys(SAMPLE, ALL_IN_ONE),
        {
            kind: data.decode().replace("\n", "\r\n").encode("utf-16")
            for kind, data in SAMPLE.items()
        },
    ],
    ids=["three files", "wrong slots", "one file", "one file thrice", "saved by PowerShell"],
)
def test_files_are_recognised_by_their_content(upload, files):
    assert upload(files).url == entered().get_absolute_url()
    game_map, players, cards, _ = entered().inputs
    assert (len(game_map.cities), len(players), len(cards)) == (20, 30, 250)


def test_pasted_json_is_a_file_too(upload):
    upload({}, pasted=ALL_IN_ONE.decode())
    assert entered().player_count == 30


def test_the_preview_describes_each_part_and_runs_nothing(preview):
    page = preview(sample_files(cards=["red"] * 40))
    for text in ["Map of 20 cities", "190 destinations", "enough to deal", "4 × Cheat", "40 red"]:
        assertContains(page, text)
    assertContains(page, "a deck has 250 cards")
    assert not Tournament.objects.exists()


@pytest.mark.parametrize(
    ("players", "place"),
    [
        (BROKEN, "line 2, column"),
        (b'[["Ann", "Hold-10"], ["Bob", "Cheet"]]', "player &quot;Bob&quot;"),
    ],
)
def test_a_problem_names_the_file_and_the_place(upload, players, place):
    page = upload(SAMPLE | {"players": players})
    assertContains(page, "players.json has a problem")
    assertContains(page, place)


@pytest.mark.parametrize("junk", [b"", b"%PDF-1.7\0\xff", b"[" * 5000, b"null", b"\0" * 64])
def test_junk_is_refused_and_makes_way_for_the_next_file(upload, junk):
    draft = new_id()
    assertContains(upload(SAMPLE | {"map": junk}, draft=draft), "map.json has a problem")
    assert upload({"map": SAMPLE["map"]}, draft=draft).status_code == 302


def test_fixing_one_file_keeps_the_others(upload):
    draft = upload(SAMPLE | {"players": BROKEN}).context["desk"].draft.key
    upload({"map": PAIR}, draft=draft)
    assert (entered().player_count, len(entered().cards)) == (2, 250)


def test_a_script_leaves_no_draft(upload):
    assert upload(SAMPLE).status_code == 302
    assert not DraftFile.objects.exists()


def test_a_file_can_be_mended_on_the_page(upload):
    draft = upload(SAMPLE | {"players": BROKEN}).context["desk"].draft.key
    file = DraftFile.objects.get(name="players.json")
    upload({}, draft=draft, **{f"mended-{file.pk}": PAIR.decode()})
    assert entered().player_count == 2


def test_a_new_file_replaces_its_part_of_a_file_with_all_three(upload, preview):
    draft = new_id()
    preview({"map": ALL_IN_ONE}, draft=draft)
    upload({"players": PAIR}, draft=draft)
    assert (entered().player_count, len(entered().cards)) == (2, 250)


def test_two_of_a_kind_are_not_silently_merged_and_one_can_be_removed(upload):
    page = upload({"map": ALL_IN_ONE, "cards": PAIR})
    assertContains(page, "found the players twice")
    extra = DraftFile.objects.get(name="cards.json")
    upload({}, draft=extra.draft, remove=extra.pk)
    assert entered().player_count == 30


def test_the_cards_may_be_left_out_only_when_shuffled(upload):
    files = {"map": SAMPLE["map"], "players": PAIR}
    assertContains(upload(files), "Only a shuffled tournament can do without")
    upload(files, shuffled="on")
    assert entered().cards is None
    assert entered().seed is not None


def test_a_double_click_on_run_makes_one_tournament(upload):
    draft = new_id()
    assert upload(SAMPLE, draft=draft).url == upload(SAMPLE, draft=draft).url
    assert Tournament.objects.count() == 1


def test_a_reload_finds_the_files_again(admin_client, preview):
    address = preview(SAMPLE, title="Spring cup")["HX-Replace-Url"]
    assertContains(admin_client.get(address), "30 players, in playing order")
    assertContains(admin_client.get(address), 'value="Spring cup"')


def test_present_goes_straight_to_the_presentation(upload):
    assert upload(SAMPLE, present="").url == f"{entered().get_absolute_url()}present/"


def test_the_example_files_need_no_sign_in_and_give_the_samples_result(client, db):
    files = {kind: client.get(f"/tournaments/sample/{kind}.json").content for kind in SAMPLE}
    assert client.get(f"{sample.tournament().get_absolute_url()}result.json").content == xmanager(
        files
    )
    assert client.get("/tournaments/sample/__init__.py").status_code == 404


def test_a_file_of_no_kind_blocks_the_run_until_it_is_replaced(preview, upload):
    draft = preview(SAMPLE).context["desk"].draft.key
    for _ in range(2):
        preview({"map": rb"{\rtf1 x}"}, draft=draft)
    assertContains(upload({"players": PAIR}, draft=draft), "rich text", count=1)
    assert upload({"map": SAMPLE["map"]}, draft=draft).url == entered().get_absolute_url()


def test_a_map_with_too_few_destinations_gets_no_green_badge(preview):
    page = preview(sample_files(map=TWO_CITIES))
    assertContains(page, "Too few destinations")
    assertContains(page, "badge good", count=2)


def test_a_large_map_is_described_and_not_drawn(preview):
    page = preview(sample_files(map=map_to_json(random_map(Random(1), 101, 150))))
    assertContains(page, "101 cities and 150 connections, this map is too large to draw")
    assertNotContains(page, "Map of 101 cities")


def test_the_files_are_read_once_for_each_change(preview, upload):
    with patch.object(drafts, "preview_tournament", wraps=drafts.preview_tournament) as read:
        desk = preview(sample_files(players=crowd(77))).context["desk"]
        fields = {"draft": desk.draft.key}
        preview({}, **fields, turn_to=2)
        assert read.call_count == 1
        preview({}, **fields, **{f"name-{next(iter(desk.overview.players))}": "Al"})
        assert upload({}, **fields).status_code == 302
        assert read.call_count == 2


@pytest.mark.parametrize("players", [PAIR, BROKEN])
def test_each_file_is_parsed_once(preview, players):
    sources._parsed.cache_clear()
    drafts._preview.cache_clear()
    with patch.object(sources, "parse", wraps=sources.parse) as parse:
        preview(SAMPLE | {"players": players})
    assert parse.call_count == 3


def test_a_broken_file_shows_in_its_field(preview):
    assertContains(preview(SAMPLE | {"players": BROKEN}), "Not read", count=1)


def test_a_corrected_paste_replaces_the_broken_one(upload):
    files = {"map": SAMPLE["map"], "cards": SAMPLE["cards"]}
    draft = upload(files, pasted=BROKEN.decode()).context["desk"].draft.key
    upload({}, draft=draft, pasted=PAIR.decode())
    assert entered().player_count == 2


def test_a_corrected_file_replaces_the_broken_one_in_any_field(preview, upload):
    draft = preview({"cards": ALL_IN_ONE}).context["desk"].draft.key
    preview({"map": BROKEN}, draft=draft)
    upload({"map": PAIR}, draft=draft)
    assert entered().player_count == 2


def test_a_draft_holds_a_limited_number_of_files(preview):
    draft = new_id()
    names = [f"{number}.txt" for number in range(drafts.MAX_FILES)]
    drafts.Draft(draft).add([drafts.Source(name, name.encode()) for name in names])
    page = preview({}, draft=draft, pasted="one too many", add_pasted="")
    assertContains(page, "the limit is 10 files and 32 MB in all")
    assertContains(page, "one too many")
    assert DraftFile.objects.count() == drafts.MAX_FILES


def test_a_draft_has_a_limited_size_and_a_refusal_changes_nothing(preview, upload, monkeypatch):
    monkeypatch.setattr(drafts, "MAX_TOTAL_MB", 1)
    draft = preview(sample_files(map=SAMPLE["map"].ljust(600_000))).context["desk"].draft.key
    assertContains(upload({"players": PAIR.ljust(600_000)}, draft=draft), "1 MB in all")
    upload({}, draft=draft)
    assert entered().player_count == 30


def test_an_old_draft_is_deleted_unless_it_is_still_in_use(preview):
    used, _ = (preview(SAMPLE).context["desk"].draft.key for _ in range(2))
    DraftFile.objects.update(created=timezone.now() - drafts.KEPT_FOR)
    preview({"players": PAIR}, draft=used)
    work()
    assert (DraftFile.objects.filter(draft=used).count(), DraftFile.objects.count()) == (3, 3)


def test_paging_through_past_runs_keeps_the_draft(admin_client, queued, preview):
    inputs = queued().inputs
    for _ in range(20):
        Tournament.objects.enter(inputs, title="Earlier")
    page = preview(SAMPLE, title="Cup")
    link = f"?draft={page.context['desk'].draft.key}&amp;title=Cup&amp;page=2"
    assertContains(page, f'rel="next" href="{link}"')


def test_a_map_is_chosen_from_the_gallery_and_its_advice_is_shown(preview):
    assertContains(preview(sample_files(map=b""), chosen_map="atlantis"), "no such map")
    page = preview({}, chosen_map="india")
    assert page.context["desk"].overview.preview.map.source == "India"
    assertContains(page, "Suits 2 to 4 players")


def mend(preview, draft, name, text):
    file = DraftFile.objects.filter(name=name).last()
    return preview({}, draft=draft, **{f"mended-{file.pk}": text.decode()})


def test_a_mended_file_replaces_the_old_part(preview, upload):
    draft = preview({"map": ALL_IN_ONE}).context["desk"].draft.key
    preview({"players": BROKEN}, draft=draft)
    assertNotContains(mend(preview, draft, "players.json", PAIR), "twice")
    upload({}, draft=draft)
    assert (entered().player_count, len(entered().cards)) == (2, 250)


@pytest.mark.parametrize("field", ["map", "players", "cards"])
@pytest.mark.parametrize("broken", [(b'"Chen",', b'"Chen"'), (b'"', b"'")], ids=["comma", "quotes"])
def test_a_gallery_map_replaces_only_the_map_of_a_broken_file(preview, upload, field, broken):
    draft = preview({field: ALL_IN_ONE.replace(*broken)}).context["desk"].draft.key
    assertContains(preview({}, draft=draft, chosen_map="india"), f"{field}.json has a problem")
    mend(preview, draft, f"{field}.json", ALL_IN_ONE)
    upload({}, draft=draft)
    assert (entered().map, entered().player_count) == (GALLERY["india"].map, 30)
    assert len(entered().cards) == 250


def test_a_pasted_part_leaves_the_rest_of_a_broken_paste(preview):
    draft = preview({}, pasted=ALL_IN_ONE.decode() + "]", add_pasted="").context["desk"].draft.key
    page = preview({}, draft=draft, pasted=PAIR.decode(), add_pasted="")
    assertContains(page, "pasted text has a problem")
