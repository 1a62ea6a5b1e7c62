"""The log-likelihood ratio and its two null models (Toivanen, Gross and Toivonen 2014).

Tables have a row for each pair and the columns k11, k12, k21, k22.
"""

import numpy as np
from numpy.typing import NDArray

from poeticus.index.counting import Integers

Tables = NDArray[np.float64]
Scores = NDArray[np.float64]


def contingency(both: Integers, first: Integers, second: Integers, sentences: int) -> Tables:
    """Sentences with both words, the first alone, the second alone, and neither (table 1)."""
    cells = [both, first - both, second - both, sentences - first - second + both]
    # Where a pair was pruned, `both` is too low, and in a tiny index the last cell can go under.
    return np.stack(cells, axis=1).clip(min=0).astype(np.float64)


def mixture_model(document: Tables, background: Tables) -> Tables:
    """The cells' probabilities in the background and the article added together."""
    pooled = document + background
    return np.asarray(pooled / pooled.sum(axis=1, keepdims=True))


def independence_model(document: Tables, background: Tables) -> Tables:
    """The products of the two words' marginals, from the same pooled counts."""
    q11, q12, q21, q22 = mixture_model(document, background).T
    first, no_first, second, no_second = q11 + q12, q21 + q22, q11 + q21, q12 + q22
    cells = [first * second, first * no_second, no_first * second, no_first * no_second]
    return np.stack(cells, axis=1)


def null_model(document: Tables, background: Tables) -> Tables:
    """The mixture model where the background has the pair, and independence where it does not."""
    known = background[:, :1] > 0
    return np.where(
        known, mixture_model(document, background), independence_model(document, background)
    )


def log_likelihood_ratio(counts: Tables, expected: Tables) -> Scores:
    """D = 2 Σ k·(ln p − ln q): how far each table departs from the null model (eq. 3)."""
    observed = counts / counts.sum(axis=1, keepdims=True)
    ratio = np.divide(observed, expected, out=np.ones_like(observed), where=counts > 0)
    return np.asarray(2 * (counts * np.log(ratio)).sum(axis=1))


def is_exceptionally_frequent(counts: Tables, expected: Tables) -> NDArray[np.bool_]:
    """p11 > q11, by more than rounding: the article uses the pair more than the null model."""
    return np.asarray(counts[:, 0] / counts.sum(axis=1) > expected[:, 0] * (1 + 1e-12))
