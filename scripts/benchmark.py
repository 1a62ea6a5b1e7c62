"""Time the main job through the command line and the API. Run it on an otherwise idle machine.

python -m scripts.benchmark
"""

import gzip
import os
import subprocess
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from poeticus import Poet
from poeticus.render.text import table
from poeticus.sources.article import read_file
from scripts import texts
from scripts.news import bbc_stories

COMMAND = str(Path(sys.executable).with_name("poeticus"))
RUNS = 9
# A child's peak memory includes that of the process that forked it, so a small one forks.
MEASURE = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def measure(*command: str) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    seconds, peak = subprocess.check_output([sys.executable, "-c", MEASURE, *command]).split()
    return float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3)


def row(name: str, runs: list[tuple[float, float]]) -> tuple[str, str, str]:
    return name, f"{median(s for s, _ in runs):.2f} s", f"{max(mb for _, mb in runs):.0f} MB"


def middling_pages(folder: Path) -> list[str]:
    """Save the real news pages in `folder`, and name those of 450 to 800 words."""
    names = []
    for page in sorted((texts.DATA / "news/pages").glob("*.gz")):
        (folder / page.stem).write_bytes(gzip.decompress(page.read_bytes()))
        if 450 <= len(read_file(folder / page.stem).text.split()) <= 800:
            names.append(page.stem)
    return names


def long_document(folder: Path, words: int) -> str:
    lines, length = [], 0
    for _, story in bbc_stories(reserved=False):
        if length < words:
            lines.append(story.text)
            length += len(story.text.split())
    (path := folder / f"{words}.txt").write_text("\n\n".join(lines), encoding="utf-8")
    return str(path)


def warm_seconds(urls: list[str]) -> list[float]:
    poet, seconds = Poet(), []
    for url in urls:
        start = time.perf_counter()
        poet.write(poet.read(url))
        seconds.append(time.perf_counter() - start)
    return seconds[1:]


def main(folder: Path) -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    urls = [f"http://127.0.0.1:{server.server_port}/{name}" for name in middling_pages(folder)]
    # Interleaved, so that both meet the same machine.
    paired = [
        (measure(sys.executable, "-c", "import spacy"), measure(COMMAND, "from-url", url))
        for url in urls[:RUNS]
    ]
    spacy, cold = [a for a, _ in paired], [b for _, b in paired]
    batch, warm = measure(COMMAND, "from-url", *urls), warm_seconds(urls)
    further = (batch[0] - median(s for s, _ in cold)) / (len(urls) - 1)
    rows = [
        row("import spacy", spacy),
        row("cold from-url", cold),
        ("  times import spacy", f"{median(b[0] / a[0] for a, b in paired):.2f}", ""),
        (f"each further page of {len(urls)}", f"{further:.3f} s", f"{batch[1]:.0f} MB"),
        ("API, warm: median", f"{median(warm):.3f} s", ""),
        ("API, warm: 90th percentile", f"{quantiles(warm, n=10)[-1]:.3f} s", ""),
        row("--help", [measure(COMMAND, "--help") for _ in range(RUNS)]),
        row("background pair", [measure(COMMAND, "background", "pair", "owl", "night")]),
    ]
    for words in (10_000, 100_000, 240_000):
        path = long_document(folder, words)
        rows.append(row(f"from-file, {words:,} words", [measure(COMMAND, "from-file", path)]))
    print(f"{os.cpu_count()} cores, Python {sys.version.split()[0]}\n{table(rows)}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
