"""Build the shipped lexicon and key rule from WordNet, LemmInflect and scripts.annotate's output.

python -m scripts.build_lexicon work/labelled --wordnet /usr/share/wordnet
"""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import typer
from lemminflect import getAllInflections
from sqlite_utils import Database

from poeticus.language.lexicon import Adjective, Frame, Kind, Noun, Verb
from poeticus.paths import replacing
from scripts import texts
from scripts.key_rule import Reading, key_rule
from scripts.usage import Usage, count_usage
from scripts.wordnet import WordNet

# Nouns whose commonest sense in today's news is not the one that WordNet counted most.
KINDS = {
    Kind.THING: """browser server printer console processor monitor drone tablet chip laptop
        satellite rocket table needle scanner receiver mobile handset poster battery medal
        television adapter cable trophy desktop""",
    Kind.PERSON: """star striker keeper defender winger coach boss fan hacker spammer judge baby
        child midfielder skipper guard executive official quarterback youth counterpart
        substitute favourite favorite champion rival analyst person individual agent holder
        human sub""",
    Kind.GROUP: """club side board bank court authority police press media staff cabinet studio
        airline supermarket retailer maker manufacturer provider publisher regulator watchdog
        broadcaster developer operator charity university union label carrier lender supplier""",
    Kind.EVENT: """match final election tournament championship race delay session hearing inquiry
        probe debate interview show strike trial deal sale festival launch draw response
        appearance tie goal performance cut rise fall tackle settlement injury disaster
        investigation surgery flight competition comeback scandal release upgrade result
        opening flotation suspension exchange withdrawal protest concert fixture equaliser""",
    Kind.MESSAGE: """album film chart bill law ban rule licence license verdict website site email
        software program programme record plan policy data copyright patent blog post figure
        estimate title award prize""",
    Kind.MONEY: """dollar euro pound yen deficit price rate share stock budget export import
        investment debt wage fee cash""",
    Kind.IDEA: """economy market network technology internet system virus energy power demand
        standard security service industry business growth inflation broadband pressure trend
        asylum innovation solution position direction culture web""",
    Kind.PLACE: """border camp school street city town village harbour harbor port prison plant
        garden country state region world pitch arena""",
    Kind.CREATURE: "animal",
    Kind.SUBSTANCE: "food gas soil",
}
GENDERS = {
    "he": r".*(?<!wo)(?<!hu)man|(grand|step)?(father|son)|brother|husband|uncle|nephew|king|prince"
    r"|.*boy|boyfriend|lord|duke|monk|priest|bishop|pope|dad|guy|lad|groom|widower|actor|emperor",
    "she": r".*woman|(grand|step)?(mother|daughter)|sister|.*wife|aunt|niece|queen|.*girl|nun|mum"
    r"|girlfriend|.*lady|.*[rcth]ess|widow|bride|mom|heroine|maid",
}
# Log odds that a word of each kind belongs to verse, before any use of it is seen.
KIND_IMAGERY = {
    **dict.fromkeys((Kind.CREATURE, Kind.NATURE, Kind.BODY, Kind.SUBSTANCE, Kind.TIME), 1.6),
    **dict.fromkeys((Kind.THING, Kind.FEELING, Kind.MEASURE), 0.6),
    Kind.PLACE: -0.6,
    Kind.PERSON: -1.5,
    **dict.fromkeys((Kind.GROUP, Kind.MESSAGE, Kind.EVENT, Kind.MONEY, Kind.IDEA), -1.1),
}
# Household words that an encyclopedia also uses much, so that the counts undersell them.
HOMELY = """name story weight paper field word song table edge sound line shape size colour color
    noise letter page map list note ground man woman boy girl child mother father sister brother
    son daughter wife husband grandmother grandfather aunt uncle neighbour neighbor stranger
    friend baby onion street world life death corner surface middle heat taste mark pattern
    length left gap ring knot crack""".split()
PREPOSITIONS = "in at on after during before inside into through across".split()
Forms = dict[str, tuple[str, ...]]


def traits_of(forms: Forms, usage: Usage) -> Counter[str]:
    seen = (usage.traits.get((form, tag), Counter()) for tag in forms for form in forms[tag])
    return sum(seen, Counter())


def uses(form: str, tag: str, usage: Usage) -> int:
    return usage.traits.get((form, tag), Counter())["uses"]


def commonest(forms: Forms, tag: str, usage: Usage) -> str:
    return max(forms[tag], key=lambda form: uses(form, tag, usage))


def imagery(traits: Counter[str], usage: Usage, prior: float = 0.0) -> float:
    """The log of how much likelier a word is in verse and novels than in Wikipedia."""
    per_million = {genre: 1e6 * traits[genre] / size for genre, size in usage.genres.items()}
    literary = 0.65 * per_million["verse"] + 0.35 * per_million["novel"]
    return round(math.log((literary + 2) / (per_million["wikipedia"] + 2)) + prior, 2)


def noun_entry(spelt: str, kind: Kind, grave: bool, forms: Forms, usage: Usage) -> Noun:
    lemma = spelt.lower()
    one, many = traits_of({"NN": (lemma,)}, usage), traits_of({"NNS": forms["NNS"]}, usage)
    both = one + many
    plural_share = many["uses"] / (both["uses"] + 1)
    bare = one["bare"] / (one["argument"] + 3)
    counted = one["counted"] / (one["head"] + 3)
    discrete = kind in (Kind.PERSON, Kind.PLACE, Kind.CREATURE)
    always_counted = forms["NNS"][0] != lemma and len(forms["NNS"]) == 1 and bare < 0.15
    countable = discrete or always_counted or plural_share > 0.25 or (counted > 0.1 and bare < 0.4)
    plural = commonest(forms, "NNS", usage)
    genders = [name for name, pattern in GENDERS.items() if re.fullmatch(pattern, lemma)]
    return Noun(
        lemma=lemma,
        imagery=max(imagery(both, usage, KIND_IMAGERY[kind]), 0.5 if lemma in HOMELY else -9),
        kind=kind,
        plural=plural if countable and plural != lemma and plural_share > 0.1 else None,
        countable=countable and not (plural == lemma and plural_share > 0.5),
        mass=not discrete and bare > 0.3 and counted < 0.12,
        plural_share=round(plural_share, 2),
        relational=round(both["of"] / (both["head"] + 3), 2),
        prepositions=[p for p in PREPOSITIONS if both[f"after {p}"] > 1 + 0.025 * both["head"]],
        gender=genders[0] if genders and kind == Kind.PERSON else None,
        acronym=spelt.isupper(),
        grave=grave,
    )


def nouns(wordnet: WordNet, usage: Usage) -> Iterator[tuple[Noun, Forms]]:
    kinds, grave = wordnet.noun_kinds(), wordnet.grave_nouns()
    kinds |= {word: kind for kind, words in KINDS.items() for word in words.split()}
    for spelt, kind in kinds.items():
        lemma = spelt.lower()
        if " " in lemma or len(lemma) < 2 or (spelt != lemma and lemma in kinds):
            continue
        listed = getAllInflections(lemma, "NOUN").get("NNS")
        regular = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh)$", r"\1e", lemma)) + "s"
        forms = {"NN": (lemma,), "NNS": listed or (regular,)}
        # WordNet lists many plurals ("talks", "wages") as nouns of their own.
        is_plural = uses(lemma, "NNS", usage) > uses(lemma, "NN", usage) and lemma[:-1] in kinds
        if not is_plural and (listed or spelt != lemma or traits_of(forms, usage)):
            yield noun_entry(spelt, kind, lemma in grave, forms, usage), forms


def verbs(wordnet: WordNet, usage: Usage) -> Iterator[tuple[Verb, Forms]]:
    for lemma in sorted(wordnet.verbs()):
        forms = getAllInflections(lemma, "VERB")
        if forms.keys() >= {"VBD", "VBG", "VBZ"}:
            forms = {"VBN": forms["VBD"], **forms, "VB": (lemma,), "VBP": (lemma,)}
            traits = traits_of(forms, usage)
            floors = {Frame.TRANSITIVE: 0.25, Frame.INTRANSITIVE: 0.12}
            frames = [f for f, floor in floors.items() if traits[f] > floor * (traits["head"] + 3)]
            chosen = {tag: commonest(forms, tag, usage) for tag in sorted(forms)}
            yield Verb(lemma, imagery(traits, usage), chosen, frames), forms


def adjectives(wordnet: WordNet, usage: Usage) -> Iterator[tuple[Adjective, Forms]]:
    for lemma in sorted(wordnet.common_adjectives()):
        forms = {**getAllInflections(lemma, "ADJ"), "JJ": (lemma,)}
        traits = traits_of(forms, usage)
        if traits or getAllInflections(lemma, "ADJ"):
            chosen = {tag: commonest(forms, tag, usage) for tag in sorted(forms)}
            used = {tag: f for tag, f in chosen.items() if tag == "JJ" or uses(f, tag, usage) > 1}
            predicative = traits["predicative"] > 0.08 * (traits["uses"] + 10)
            yield Adjective(lemma, imagery(traits, usage), used, predicative), forms


def main(
    labelled: Path,
    wordnet: Path = Path("/usr/share/wordnet"),
    data: Path = texts.DATA,
    output: Path = texts.SHIPPED,
) -> None:
    net, usage = WordNet(wordnet), count_usage(labelled)
    found: list[tuple[Noun | Verb | Adjective, Forms]]
    found = [*nouns(net, usage), *verbs(net, usage), *adjectives(net, usage)]
    readings: dict[tuple[str, int], Reading] = {}
    for number, (entry, forms) in enumerate(found):
        for form in sorted({form for spellings in forms.values() for form in spellings}):
            count = sum(uses(form, tag, usage) for tag in forms if form in forms[tag])
            readings[form, number] = Reading(form, entry, count)
    with replacing(output / "lexicon.db") as scratch:
        database = Database(scratch)
        database.executescript(
            "create table entries (id integer primary key, part text, entry text);"
            "create table forms (form text, id integer, inflected integer, uses integer,"
            " primary key (form, id)) without rowid;"
        )
        database.table("entries").insert_all(
            {"id": n, "part": type(e).__name__.lower(), "entry": json.dumps(asdict(e))}
            for n, (e, _) in enumerate(found)
        )
        database.table("forms").insert_all(
            {"form": form, "id": n, "inflected": form != r.entry.lemma, "uses": r.uses}
            for (form, n), r in readings.items()
        )
        database.vacuum()
        database.close()
    rule = key_rule(list(readings.values()), net, usage, data)
    (output / "english-keys.zst").write_bytes(rule.to_bytes())
    print(f"{len(found)} entries, {len(rule.lemmas)} lemmas, {len(rule.compounds)} compounds")


if __name__ == "__main__":
    typer.run(main)
