"""Parse the house verse into the shipped style, by the code of `poeticus corpus add`.

python -m scripts.build_house
"""

from poeticus.corpus.library import compile_style, verse_texts
from poeticus.paths import shipped_verse

if __name__ == "__main__":
    style = compile_style(shipped_verse("house.style"), verse_texts([shipped_verse("house")]), None)
    print(f"{len(style.templates())} templates from {len(style.ids)} poems")
