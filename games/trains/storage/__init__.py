"""What we write and read back: records, and the tables and inputs in a database."""

from games.trains.storage.record import MAX_PACKED_MB, SUFFIX, Record, pack_record, unpacks_within
from games.trains.storage.record_header import Header
