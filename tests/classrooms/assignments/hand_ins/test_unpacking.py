"""Files' encodings, and zips that hold more than they seem to."""

import struct
import tracemalloc
import zipfile

import pytest

from games.classrooms.assignments.hand_ins import unpacking
from games.common.refusal import Refusal
from tests.classrooms.assignments.hand_ins.zips import BOT, upload, zipped

METHODS = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
# Where the central directory has these, from the start of an entry.
FLAGS, METHOD, CRC, PACKED_SIZE, SIZE = 8, 10, 16, 20, 24


def anns(content, method=zipfile.ZIP_DEFLATED):
    return zipped({"ann.py": content}, method)


def forged(archive, field, value, kind="<I"):
    data = bytearray(archive)
    struct.pack_into(kind, data, data.rindex(b"PK\1\2") + field, value)
    return bytes(data)


def read(data, name="class.zip"):
    """Each file's text, or why it is left out."""
    files = unpacking.unpack([upload(data, name)], "^def move")
    return {file.path: file.why if file.reason else file.text for file in files}


def read_cheaply(data):
    tracemalloc.start()
    try:
        result, (_, peak) = read(data), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(data) + 4_000_000
    return result


def value_in(file):
    """What CPython makes of `x` in this file."""
    names = {}
    exec(file, names)
    return names["x"]


@pytest.mark.parametrize("method", METHODS)
def test_a_zip_is_read_however_it_was_packed(method):
    assert read(anns(BOT, method)) == {"ann.py": BOT}
    assert read(anns("", method)) == {"ann.py": ""}
    assert read(forged(anns(BOT, method), CRC, 1)) == {"ann.py": "It is damaged."}


@pytest.mark.parametrize("method", METHODS)
def test_a_huge_file_in_a_zip_is_refused_cheaply_whatever_size_it_claims(method):
    honest = anns(b"#" * 8_000_000, method)
    assert read(honest) == {"ann.py": "A bot may have up to 100 KB of source."}
    for archive in (honest, forged(honest, SIZE, 100), forged(honest, PACKED_SIZE, 2**31)):
        assert "#" not in read_cheaply(archive)["ann.py"]


def test_a_zip_cannot_ask_for_a_huge_dictionary():
    data = bytearray(anns(BOT, zipfile.ZIP_LZMA))
    struct.pack_into("<I", data, data.index(b"ann.py") + len("ann.py") + 5, 2**30)
    assert read_cheaply(bytes(data)) == {"ann.py": BOT}


def test_a_zip_of_too_many_files_is_refused_before_they_are_listed():
    one = anns("")
    start, end = one.index(b"PK\1\2"), one.index(b"PK\5\6")
    directory = one[start:end] * 50_000
    lying_end = struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, 1, 1, len(directory), start, 0)
    assert "too many files" in read_cheaply(one[:start] + directory + lying_end)["class.zip"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({f"{n}.txt": "" for n in range(unpacking.MAX_FILES + 1)}, "more than 3000 files"),
        ({f"{n}.py": "#" * 500_000 for n in range(40)}, "15 MB of Python"),
    ],
)
def test_too_much_in_all_is_refused(files, words):
    with pytest.raises(Refusal, match=words):
        read(zipped(files))


def test_whatever_cannot_be_opened_is_named_with_the_cause():
    deep = zipped({"b.zip": zipped({"c.zip": anns(BOT)})})
    found = read(zipped({"a.zip": deep, "e.zip": zipped({}), "f.zip": "?", "g.rar": ""}))
    assert found == {
        "a.zip/b.zip/c.zip": "The zip is inside too many others.",
        "e.zip": "The zip is empty.",
        "f.zip": "It is damaged.",
        "g.rar": "Only zips are opened. Unpack it, and zip it again.",
    }
    assert "compression method" in read(forged(anns(BOT), METHOD, 9, "<H"))["ann.py"]
    assert "password" in read(forged(anns(BOT), FLAGS, 1, "<H"))["ann.py"]


def test_a_tools_folder_is_named_once_and_a_macs_litter_not_at_all():
    paths = ["Ann/venv/lib/a.py", "Ann/venv/b.py", "Ann/.git/HEAD", "__MACOSX/Ann/._bot.py"]
    assert list(read(zipped([*paths, "Ann/.DS_Store"]))) == ["Ann/venv", "Ann/.git"]


def test_two_files_of_one_name_are_both_kept():
    files = unpacking.unpack([upload(text, "bot.py") for text in "ab"], "^def move")
    assert [(file.path, file.text) for file in files] == [("bot.py", "a"), ("bot (2).py", "b")]


def test_a_macs_names_are_read_as_they_were_written():
    on_a_mac = "Zoe\u0308.py".encode()
    assert list(read(zipped(["Zoe__.py"]).replace(b"Zoe__.py", on_a_mac))) == ["Zoë.py"]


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
    for sources in (read(file, "ann.py"), read(anns(file))):
        assert value_in(sources["ann.py"]) == value_in(file)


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
    assert problem in read(file, "ann.py")["ann.py"]
