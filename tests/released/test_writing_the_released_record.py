"""The same tournament gives the same record as it did in the first release."""

import gzip
from pathlib import Path

from tests.released.make import PLAYERS
from tests.trains_site.tournaments.inputs import sample_files, xmanager


def test_a_record_is_byte_for_byte_the_released_one(tmp_path):
    xmanager(sample_files(players=PLAYERS), "--record", tmp_path / "cup.jsonl.gz")
    ours = (tmp_path / "cup.jsonl.gz").read_bytes()
    released = (Path(__file__).parent / "1" / "cup.jsonl.gz").read_bytes()
    # Unpacked, since builds of zlib differ in how they pack the same bytes.
    assert gzip.decompress(ours) == gzip.decompress(released)
