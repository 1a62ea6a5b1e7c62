"""Train the shipped tagger, parser and entity recogniser on the output of scripts.annotate.

    python -m scripts.train_pipeline work/labelled

The three share one encoder, so a text is embedded once. One pass, on one core.
"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from thinc.api import Adam, fix_random_seed

from scripts import texts
from scripts.annotate import labelled
from scripts.evaluate_pipeline import tag_accuracy

WIDTH = 96
ENCODER = {
    "@architectures": "spacy.Tok2Vec.v2",
    "embed": {
        "@architectures": "spacy.MultiHashEmbed.v2",
        "width": WIDTH,
        "attrs": ["NORM", "PREFIX", "SUFFIX", "SHAPE"],
        "rows": [10000, 500, 2500, 1000],
        "include_static_vectors": False,
    },
    "encode": {
        "@architectures": "spacy.MaxoutWindowEncoder.v2",
        "width": WIDTH,
        "depth": 4,
        "window_size": 1,
        "maxout_pieces": 3,
    },
}
LISTENER = {"@architectures": "spacy.Tok2VecListener.v1", "width": WIDTH, "upstream": "tok2vec"}
LEARN_RATE = 0.002


def blank_pipeline() -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("tok2vec", config={"model": ENCODER})
    nlp.add_pipe("tagger", config={"model": {"tok2vec": LISTENER}})
    nlp.add_pipe("parser", config={"model": {"tok2vec": LISTENER}, "min_action_freq": 10})
    nlp.add_pipe("ner", config={"model": {"tok2vec": LISTENER}})
    nlp.meta.update(name="poeticus", version="1.0.0", license="MIT")
    return nlp


def examples(folder: Path, nlp: Language) -> Iterator[Example]:
    for doc in labelled(folder, nlp.vocab):
        words, spaces = [t.text for t in doc], [bool(t.whitespace_) for t in doc]
        yield Example(Doc(nlp.vocab, words=words, spaces=spaces), doc)


def save(trained: Language, output: Path) -> None:
    """Without the words met in training, which the weights do not need and which load slowly."""
    lean = spacy.util.load_model_from_config(trained.config)
    lean.from_bytes(trained.to_bytes(exclude=["vocab"]), exclude=["vocab"])
    for labels in trained.pipe_labels.values():
        for label in labels:
            lean.vocab.strings.add(label)
    lean.to_disk(output)


def main(
    folder: Path,
    output: Path = texts.SHIPPED / "pipeline",
    words: int = 9_000_000,
    data: Path = texts.DATA,
) -> None:
    fix_random_seed(0)
    nlp = blank_pipeline()
    sample = list(islice(examples(folder, nlp), 8000))
    optimizer = nlp.initialize(lambda: sample, sgd=Adam(LEARN_RATE, L2=0.01, use_averages=False))
    seen = 0
    for step, batch in enumerate(minibatch_by_words(examples(folder, nlp), 1200), 1):
        optimizer.learn_rate = LEARN_RATE * min(step / 100, 1.01 - seen / words)
        nlp.update(batch, drop=0.05, sgd=optimizer)
        seen += sum(len(example) for example in batch)
        if seen >= words:
            break
        if step % 400 == 0:
            print(f"{seen:,} words: {tag_accuracy(nlp, data):.2%}", flush=True)
    save(nlp, output)
    print(f"{seen:,} words: {tag_accuracy(nlp, data):.2%}")


if __name__ == "__main__":
    typer.run(main)
