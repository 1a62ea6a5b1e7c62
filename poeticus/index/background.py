"""Reading a background index."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import zstandard

from poeticus.errors import BackgroundError
from poeticus.index.counting import Counts, Integers
from poeticus.index.format import APPLICATION_ID, FORMAT_VERSION, unpack
from poeticus.language.keys import RULE_VERSION, KeyRule
from poeticus.paths import shipped_background

_AMONG = "in (select value from json_each(?))"


@dataclass(frozen=True)
class IndexInfo:
    """`id` is a hash of the counts; pairs in fewer than `min_count` sentences are left out."""

    id: str
    format: int
    key_rule: int
    language: str
    documents: int
    sentences: int
    words: int
    pairs: int
    min_count: int
    sources: list[str]


class Background:
    """How often words share a sentence in a large body of text. With no path, the starter."""

    def __init__(self, path: str | Path | None = None) -> None:
        self.path = Path(path).expanduser() if path else shipped_background("starter.db")
        if not self.path.is_file():
            raise BackgroundError(
                f"There is no index at {self.path}. Make one with `poeticus background build`."
            )
        with self._open() as database:
            if database.execute("pragma application_id").fetchone()[0] != APPLICATION_ID:
                raise BackgroundError(f"{self.path} is not a poeticus background index.")
            self._require(database.execute("pragma user_version").fetchone()[0], FORMAT_VERSION)
            meta = dict(database.execute("select key, value from meta"))
            self.info = IndexInfo(**json.loads(meta["info"]))
            self._require(self.info.key_rule, RULE_VERSION)
            self.rule = KeyRule.from_bytes(meta["key_rule"])

    def _require(self, found: int, known: int) -> None:
        if found > known:
            raise BackgroundError(f"{self.path} was made by a newer poeticus. Upgrade to read it.")

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """A read-only connection for one look-up, so that any thread may ask."""
        try:
            address = f"{self.path.resolve().as_uri()}?mode=ro"
            with closing(sqlite3.connect(address, uri=True)) as database:
                yield database
        except (sqlite3.Error, zstandard.ZstdError) as error:
            raise BackgroundError(
                f"{self.path} is not a poeticus background index, or is damaged ({error})."
            ) from error

    def counts(
        self, keys: Sequence[str], first: Integers, second: Integers
    ) -> tuple[Integers, Integers]:
        """The sentences that hold each key, and that hold each pair of positions in `keys`."""
        with self._open() as database:
            query = f"select word, id, sentences from words where word {_AMONG}"
            known = {word: row for word, *row in database.execute(query, [json.dumps(keys)])}
            ids, sentences = np.array([known.get(k, (-1, 0)) for k in keys], int).reshape(-1, 2).T
            rarer = np.maximum(ids[first], ids[second])
            commoner = np.minimum(ids[first], ids[second])
            both = np.where(rarer == commoner, sentences[first], 0)
            order = np.argsort(rarer, kind="stable")
            owners = rarer[order]
            query = f"select id, partners from pairs where id {_AMONG}"
            for owner, row in database.execute(query, [json.dumps(list(set(owners.tolist())))]):
                asked = order[owners.searchsorted(owner) : owners.searchsorted(owner, "right")]
                partners, together = unpack(row)
                at = partners.searchsorted(commoner[asked]).clip(max=len(partners) - 1)
                both[asked] += np.where(partners[at] == commoner[asked], together[at], 0)
        return sentences, both

    def key(self, word: str) -> str:
        """The one key that a word or compound is counted under."""
        keys = self.rule.keys(word)
        if not keys:
            raise BackgroundError(f'"{word}" is not counted: it is a stop word or a number.')
        if len(keys) > 1:
            raise BackgroundError(
                f'"{word}" is counted as separate words ({", ".join(keys)}). Ask for one of them.'
            )
        return keys[0]

    def pair(self, first: str, second: str) -> Counts:
        """The counts for two words. `both` is 0 if the pair is below `info.min_count`."""
        words, both = self.counts([self.key(first), self.key(second)], np.array([0]), np.array([1]))
        return Counts(int(both[0]), int(words[0]), int(words[1]), self.info.sentences)
