"""Bots as files: their encodings, and zips that hold more than they seem to."""

import io
import struct
import tracemalloc
import zipfile
from importlib.util import decode_source

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pytest_django.asserts import assertContains, assertNotContains

from games.trains_site.contests import handing_in
from games.workshop.models import Bot
from tests.trains_site.contests.contest import WORKING, starter_that, work

METHODS = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
# Where the central directory has these, from the start of an entry.
METHOD, CRC, PACKED_SIZE, SIZE = 10, 16, 20, 24


def zipped(content, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        archive.writestr("ann.py", content)
    return packed.getvalue()


def forged(archive, field, value):
    data = bytearray(archive)
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + field, value)
    return bytes(data)


def read(data, name="class.zip"):
    return handing_in.read([SimpleUploadedFile(name, data)])


def read_cheaply(data):
    tracemalloc.start()
    try:
        result, (_, peak) = read(data), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(data) + 4_000_000
    return result


def knowing(word, encoding):
    """A bot that crashes unless its word is read right."""
    return f"# -*- coding: {encoding} -*-\n" + starter_that(f"assert '{word}' == {word!a}")


def value_in(file):
    """What CPython makes of `x` in this file."""
    names = {}
    exec(file, names)
    return names["x"]


@pytest.mark.parametrize("method", METHODS)
def test_a_zip_is_read_however_it_was_packed(method):
    assert read(zipped(WORKING, method)) == ({"Ann": WORKING}, [])
    assert read(zipped("", method)) == ({"Ann": ""}, [])
    assert "damaged" in read(forged(zipped(WORKING, method), CRC, 1))[1][0]


@pytest.mark.parametrize("method", METHODS)
def test_a_huge_file_in_a_zip_is_refused_cheaply_whatever_size_it_claims(method):
    honest = zipped(b"#" * 12_000_000, method)
    for archive in (honest, forged(honest, SIZE, 100), forged(honest, PACKED_SIZE, 2**31)):
        sources, (problem,) = read_cheaply(archive)
        assert (sources, problem[:7]) == ({}, "ann.py:")
    assert read(honest)[1] == ["ann.py: A bot may have up to 100 KB of source."]


def test_a_zip_cannot_ask_for_a_huge_dictionary():
    data = bytearray(zipped(WORKING, zipfile.ZIP_LZMA))
    struct.pack_into("<I", data, data.index(b"ann.py") + len("ann.py") + 5, 2**30)
    assert read_cheaply(bytes(data)) == ({"Ann": WORKING}, [])


def test_a_zip_of_too_many_files_is_refused_before_they_are_listed():
    one = zipped("")
    start, end = one.index(b"PK\1\2"), one.index(b"PK\5\6")
    directory = one[start:end] * 50_000
    lying_end = struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, 1, 1, len(directory), start, 0)
    problems = read_cheaply(one[:start] + directory + lying_end)[1]
    assert problems == ["class.zip: A zip may hold up to 5,000 files."]


def test_an_unknown_way_of_packing_is_named_as_the_cause():
    assert "compression method" in read(forged(zipped(WORKING), METHOD, 9))[1][0]


@pytest.mark.parametrize(
    "file",
    [
        "# -*- coding: cp1251 -*-\nx = 'Мой бот'".encode("cp1251"),
        "#!/usr/bin/python\r\n# vim: set fileencoding=koi8-r :\r\nx = 'бот'".encode("koi8-r"),
        "\n# coding=iso-8859-2\nx = 'Łódź'".encode("iso-8859-2"),
        "# Zoë, coding: latin-1-unix\nx = 'Zürich'".encode("latin-1"),
        "# coding: shift_jis\nx = '表'".encode("shift_jis"),
        "# coding: latin-1\nx = 'Zürich'".encode(),
        "# coding: utf-8\nx = 'Zürich'".encode("utf-8-sig"),
        "y = 1\n# coding: cp1251\nx = 'Zürich'".encode(),
        "#\n#\n# coding: cp1251\nx = 'Zürich'".encode(),
    ],
)
def test_a_file_is_read_as_cpython_reads_it(file):
    for sources, _ in (read(file, "ann.py"), read(zipped(file))):
        assert value_in(sources["Ann"]) == value_in(file)


@pytest.mark.parametrize(
    ("file", "problem"),
    [
        (b"# coding: klingon\n", "Line 1 names an unknown encoding, klingon."),
        (b"#\n# coding: hex\n", "Line 2 names an unknown encoding, hex."),
        (b"# coding: punycode\n-a", "Line 1 names an unknown encoding, punycode."),
        (b"# coding: ascii\n\nx = '\xfc'", "Line 3 is not in ascii, the encoding on line 1."),
        (b"# coding: unicode_escape\n'\\ud800'", "Line 2 is not in unicode_escape"),
    ],
)
def test_a_wrong_coding_line_is_refused_with_its_place(file, problem):
    assert problem in read(file, "ann.py")[1][0]


@pytest.mark.parametrize(("word", "encoding"), [("Мой", "cp1251"), ("Zürich", "latin-1")])
def test_a_bot_stays_right_through_upload_edit_save_and_download(contest, ann, word, encoding):
    source = knowing(word, encoding)
    file = SimpleUploadedFile("bot.py", source.encode(encoding))
    contest.press(ann, "upload/", "", file=file)
    assert Bot.objects.get().draft == source

    edited = f"{source}\nassert '表' == '\\u8868'\n"  # The file's encoding has no such letter.
    assert contest.save(ann, edited)["problem"] is None
    own = contest.press(ann, "download/", edited).content
    with zipfile.ZipFile(io.BytesIO(contest.teacher.get(f"{contest.url}bots.zip").content)) as got:
        assert got.read("ann.py") == own
    assert decode_source(own) == edited.replace(encoding, "utf-8")

    contest.teacher.post(f"{contest.url}bots/enter/", {"files": SimpleUploadedFile("ann.py", own)})
    work()
    assert Bot.objects.get().last_passed.source == own.decode()


def test_a_student_is_never_told_how_to_leave_the_sandbox(contest, ann, settings):
    settings.TRUST_STRATEGIES = True
    page = contest.press(ann, "try/", starter_that("import pytest"))
    assertContains(page, "ModuleNotFoundError")
    for advice in ("no-sandbox", "GAMESITE_TRUST"):
        assertNotContains(page, advice)
