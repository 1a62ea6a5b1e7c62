"""The background index's SQLite format (docs/formats.md).

Words are numbered by falling frequency, and each stores its commoner partners as one compressed
array. So a pair is stored once, and no row is longer than its word's number.
"""

import numpy as np
import zstandard

from poeticus.index.counting import Integers

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"POET")
SCHEMA = f"""
pragma application_id = {APPLICATION_ID};
pragma user_version = {FORMAT_VERSION};
create table meta (key text primary key, value not null);
create table words (
    word text primary key, id integer not null, sentences integer not null
) without rowid;
create table pairs (id integer primary key, partners blob not null);
"""


def pack(partners: Integers, counts: Integers, compressor: zstandard.ZstdCompressor) -> bytes:
    """Gaps between ascending partners, then counts, with like bytes together to compress well."""
    values = np.concatenate([partners[:1], partners[1:] - partners[:-1], counts]).astype("<u4")
    return compressor.compress(values.view(np.uint8).reshape(-1, 4).T.tobytes())


def unpack(row: bytes) -> tuple[Integers, Integers]:
    planes = np.frombuffer(zstandard.decompress(row), np.uint8).reshape(4, -1)
    gaps, counts = planes.T.copy().view("<u4").reshape(2, -1).astype(np.int64)
    return np.cumsum(gaps), counts
