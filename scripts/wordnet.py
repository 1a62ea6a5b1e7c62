"""Nouns' kinds, and which words exist, from WordNet 3.0's database files."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from poeticus.language.lexicon import Kind

# By the number of the lexicographer file (lexnames(5WN)).
FILE_KINDS = {
    **dict.fromkeys((3, 7, 9, 16, 24, 26), Kind.IDEA),
    **dict.fromkeys((4, 11, 22), Kind.EVENT),
    **dict.fromkeys((17, 19, 20), Kind.NATURE),
    **dict.fromkeys((13, 27), Kind.SUBSTANCE),
    **dict.fromkeys((23, 25), Kind.MEASURE),
    5: Kind.CREATURE,
    6: Kind.THING,
    8: Kind.BODY,
    10: Kind.MESSAGE,
    12: Kind.FEELING,
    14: Kind.GROUP,
    15: Kind.PLACE,
    18: Kind.PERSON,
    21: Kind.MONEY,
    28: Kind.TIME,
}
# Hypernyms that tell more than the file does, as (the synset's first word, the file's kind).
FINER_KINDS = {
    **{
        (word, Kind.THING): Kind.PLACE
        for word in "building building_complex housing area establishment facility road"
        " workplace stadium".split()
    },
    ("meeting", Kind.GROUP): Kind.EVENT,
    ("social_gathering", Kind.GROUP): Kind.EVENT,
    ("collection", Kind.GROUP): Kind.IDEA,
    ("arrangement", Kind.GROUP): Kind.IDEA,
    ("system", Kind.GROUP): Kind.IDEA,
    ("plan", Kind.IDEA): Kind.MESSAGE,
}
GRAVE = frozenset(
    """wrongdoing crime transgression ill_health death killing misfortune weapon drug accusation
    falsehood immorality mistreatment punishment sexual_activity scandal corruptness violence
    payoff attack legal_action dishonor disease terrorism correctional_institution""".split()
)


@dataclass(frozen=True)
class Synset:
    words: list[str]
    kind: Kind
    hypernyms: list[str]
    instance: bool


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def _rows(self, name: str) -> list[list[str]]:
        lines = (self.folder / name).read_text().splitlines()
        return [line.partition("|")[0].split() for line in lines if not line.startswith(" ")]

    def verbs(self) -> set[str]:
        return {row[0].replace("_", " ") for row in self._rows("index.verb")}

    def common_adjectives(self) -> set[str]:
        """Those that are written in lower case, unlike "British"."""
        rows = self._rows("data.adj")
        words = (word for row in rows for word in row[4 : 4 + 2 * int(row[3], 16) : 2])
        return {word.partition("(")[0].replace("_", " ") for word in words if word.islower()}

    @cached_property
    def synsets(self) -> dict[str, Synset]:
        found = {}
        for row in self._rows("data.noun"):
            words = [word.replace("_", " ") for word in row[4 : 4 + 2 * int(row[3], 16) : 2]]
            hypernyms = [row[at + 1] for at, field in enumerate(row) if field in ("@", "@i")]
            found[row[0]] = Synset(words, FILE_KINDS[int(row[1])], hypernyms, "@i" in row)
        return found

    def _kind(self, sense: Synset) -> Kind:
        synset = sense
        while True:
            if kind := FINER_KINDS.get((synset.words[0].replace(" ", "_"), sense.kind)):
                return kind
            if not synset.hypernyms:
                return sense.kind
            synset = self.synsets[synset.hypernyms[0]]

    def _is_grave(self, synset: Synset) -> bool:
        above = (self.synsets[offset] for offset in synset.hypernyms)
        return synset.words[0].replace(" ", "_") in GRAVE or any(map(self._is_grave, above))

    def grave_nouns(self) -> set[str]:
        """Nouns with a grave meaning among their first three."""
        return {
            key.partition("%")[0]
            for key, offset, number, _ in self._rows("index.sense")
            if "%1" in key and int(number) <= 3 and self._is_grave(self.synsets[offset])
        }

    def noun_kinds(self) -> dict[str, Kind]:
        """Each common noun or acronym, as spelt, with the kind of most of its uses."""
        votes: defaultdict[str, Counter[Kind]] = defaultdict(Counter)
        for key, offset, number, uses in self._rows("index.sense"):
            lemma, _, sense = key.replace("_", " ").partition("%")
            if sense[0] == "1" and not (synset := self.synsets[offset]).instance:
                for word in synset.words:
                    if word in (lemma, lemma.upper()):
                        votes[word][self._kind(synset)] += int(uses) + 6 // int(number) ** 2
        return {word: kinds.most_common(1)[0][0] for word, kinds in votes.items()}

    def place_names(self) -> set[str]:
        return {
            word.lower()
            for synset in self.synsets.values()
            if synset.instance and synset.kind in (Kind.PLACE, Kind.NATURE)
            for word in synset.words
        }
