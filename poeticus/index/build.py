"""Building a background index from documents."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, field
from itertools import islice
from pathlib import Path

import numpy as np
import zstandard
from scipy import sparse
from sqlite_utils import Database

from poeticus.errors import BackgroundError
from poeticus.index.background import Background, IndexInfo
from poeticus.index.counting import Integers, count_pairs
from poeticus.index.format import FORMAT_VERSION, SCHEMA, pack
from poeticus.language.keys import RULE_VERSION, KeyRule, english_rule
from poeticus.language.sentences import sentences
from poeticus.paths import replacing

BATCH = 100_000


@dataclass
class _Tally:
    """Running totals, with words numbered as they are first met."""

    documents: int = 0
    sentences: int = 0
    numbers: dict[str, int] = field(default_factory=dict)
    words: Integers = field(default_factory=lambda: np.zeros(0, np.int64))
    pairs: sparse.csr_array = field(default_factory=lambda: sparse.csr_array((1, 1), dtype="u4"))

    def add(self, batch: list[Sequence[str]]) -> None:
        counted = count_pairs(batch, self.numbers)
        size = len(self.numbers)
        self.sentences += counted.sentences
        self.words = np.pad(self.words, (0, size - len(self.words))) + counted.words
        self.pairs.resize((size, size))
        where = (counted.first.astype(np.int32), counted.second.astype(np.int32))
        self.pairs += sparse.csr_array((counted.both.astype("u4"), where), shape=(size, size))


def _count(documents: Iterable[str], rule: KeyRule) -> _Tally:
    tally = _Tally()

    def windows() -> Iterator[Sequence[str]]:
        for document in documents:
            tally.documents += 1
            for sentence in sentences(document):
                yield from rule.windows(rule.keys(sentence))

    stream = windows()
    while batch := list(islice(stream, BATCH)):
        tally.add(batch)
    return tally


def _by_frequency(tally: _Tally, min_count: int) -> tuple[list[tuple[str, int]], sparse.csr_array]:
    """Words with their counts, commonest first, and the kept pairs as (rarer, commoner)."""
    words = sorted(
        zip(tally.numbers, tally.words.tolist(), strict=True), key=lambda w: (-w[1], w[0])
    )
    rank = np.argsort([tally.numbers[word] for word, _ in words]).astype(np.int32)
    pairs = tally.pairs.tocoo()
    kept = pairs.data >= min_count
    a, b = rank[pairs.row[kept]], rank[pairs.col[kept]]
    ranked = sparse.csr_array((pairs.data[kept], (np.maximum(a, b), np.minimum(a, b))), pairs.shape)
    ranked.sort_indices()
    return words, ranked


def _rows(pairs: sparse.csr_array) -> Iterator[tuple[int, bytes]]:
    compressor = zstandard.ZstdCompressor(write_checksum=True)
    for word in np.flatnonzero(np.diff(pairs.indptr)).tolist():
        row = slice(pairs.indptr[word], pairs.indptr[word + 1])
        yield word, pack(pairs.indices[row], pairs.data[row], compressor)


def _fingerprint(words: list[tuple[str, int]], pairs: sparse.csr_array, total: int) -> str:
    digest = hashlib.sha256(json.dumps([total, words]).encode())
    for array in (pairs.indptr, pairs.indices, pairs.data):
        digest.update(array.astype("<u4").tobytes())
    return digest.hexdigest()[:12]


def _check_output(output: Path) -> None:
    if not output.parent.is_dir():
        raise BackgroundError(f"The folder {output.parent} does not exist. Create it first.")
    if output.is_dir() or (output.exists() and output.stat().st_size):
        try:
            Background(output)
        except BackgroundError as error:
            raise BackgroundError(
                f"{output} exists and is not an index that can be replaced. Choose another name."
            ) from error


def build_index(
    documents: Iterable[str], output: Path, *, min_count: int = 1, sources: Sequence[str] = ()
) -> IndexInfo:
    """Count texts of one paragraph a line into `output`, which appears only when whole."""
    _check_output(output)
    rule = english_rule()
    tally = _count(documents, rule)
    if not tally.sentences:
        raise BackgroundError("The sources hold no words to count, so no index was written.")
    words, pairs = _by_frequency(tally, min_count)
    info = IndexInfo(
        id=_fingerprint(words, pairs, tally.sentences),
        format=FORMAT_VERSION,
        key_rule=RULE_VERSION,
        language=rule.language,
        documents=tally.documents,
        sentences=tally.sentences,
        words=len(words),
        pairs=pairs.nnz,
        min_count=min_count,
        sources=list(sources),
    )
    meta = {"info": json.dumps(asdict(info)), "key_rule": rule.to_bytes()}
    numbered = sorted((word, number, count) for number, (word, count) in enumerate(words))
    try:
        with replacing(output) as scratch, closing(sqlite3.connect(scratch)) as connection:
            database = Database(connection, execute_plugins=False)
            database.executescript(SCHEMA)
            with connection:
                connection.executemany("insert into meta values (?, ?)", meta.items())
                connection.executemany("insert into words values (?, ?, ?)", numbered)
                connection.executemany("insert into pairs values (?, ?)", _rows(pairs))
            database.vacuum()
    except sqlite3.Error as error:
        raise BackgroundError(f"{output} could not be written: {error}.") from error
    return info
