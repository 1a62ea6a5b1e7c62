import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import power_divergence

from poeticus.association import llr

documents = st.tuples(st.integers(1, 30), *[st.integers(0, 30)] * 3)
backgrounds = st.tuples(st.just(0) | st.integers(0, 500), *[st.integers(0, 10**8)] * 3)


def plain_loop(k, background):
    """The score as the method page words it, one cell at a time."""
    m, pooled = sum(k), [a + b for a, b in zip(k, background, strict=True)]
    q = [cell / sum(pooled) for cell in pooled]
    if background[0] == 0:
        first, second = q[0] + q[1], q[0] + q[2]
        q = [a * b for a in (first, 1 - first) for b in (second, 1 - second)]
    total = 0.0
    for count, expected in zip(k, q, strict=True):
        if count:
            total += count * (math.log(count / m) - math.log(expected))
    return 2 * total, k[0] / m - q[0]


@given(st.lists(st.tuples(documents, backgrounds), min_size=1, max_size=20))
def test_the_vectorised_score_agrees_with_a_plain_loop(tables):
    counts, usual = (np.array(side, float) for side in zip(*tables, strict=True))
    expected = llr.null_model(counts, usual)
    scores = llr.log_likelihood_ratio(counts, expected)
    kept = llr.is_exceptionally_frequent(counts, expected)
    for (k, background), score, is_kept in zip(tables, scores, kept, strict=True):
        plain_score, excess = plain_loop(k, background)
        assert score == pytest.approx(plain_score, abs=1e-5)
        assert is_kept == (excess > 1e-13)


def test_the_score_is_the_g_statistic():
    counts, expected = np.array([[3.0, 1, 2, 14]]), np.array([[0.01, 0.04, 0.05, 0.9]])
    g = power_divergence(counts[0], 20 * expected[0], lambda_="log-likelihood").statistic
    assert llr.log_likelihood_ratio(counts, expected)[0] == pytest.approx(g)


def test_a_table_is_made_from_sentence_counts():
    table = llr.contingency(np.array([2]), np.array([5]), np.array([3]), 10)
    assert table.tolist() == [[2, 3, 1, 4]]
