"""The same tournament gives the same record as it did in the first release."""

import gzip
import re
from pathlib import Path

from tests.released.make import PLAYERS
from tests.trains_site.tournaments.inputs import sample_files, xmanager


def test_a_record_is_byte_for_byte_the_released_one_but_for_the_codes_of_faults(tmp_path):
    xmanager(sample_files(players=PLAYERS), "--record", tmp_path / "cup.jsonl.gz")
    ours = (tmp_path / "cup.jsonl.gz").read_bytes()
    released = (Path(__file__).parent / "1" / "cup.jsonl.gz").read_bytes()
    # Unpacked, since builds of zlib differ in how they pack the same bytes.
    assert re.sub(rb',"faults":.*}', b"}", gzip.decompress(ours)) == gzip.decompress(released)
