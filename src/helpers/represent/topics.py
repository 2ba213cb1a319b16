"""A stay as a mixture of topics, by latent Dirichlet allocation."""

import numpy as np
from numpy.typing import NDArray

from helpers.corpus.sample import Sample
from helpers.represent.all_words import stay_tokens
from helpers.text.tokens import Tokens

TOPICS = 50
_MOST_WORDS = 10_000
_MOST_FITTED = 5000
_PASSES = 5


def topics(tokens: Tokens, sample: Sample, seed: int) -> NDArray[np.float32]:
    """Return the square root of each stay's share of 50 topics, which makes a unit vector.

    The topics are learned from up to 5,000 training stays, without the words that over half have.
    """
    from sklearn.decomposition import LatentDirichletAllocation

    stays = stay_tokens(tokens, sample)
    counts = stays.tally(stays.ids, len(stays.words))
    training = np.flatnonzero(sample.stays["split"] == "train")
    training = np.random.default_rng(seed).permutation(training)[:_MOST_FITTED]
    reach = counts[training].getnnz(axis=0)
    reach[reach > len(training) / 2] = 0
    commonest = np.argsort(-reach, kind="stable")[: np.clip((reach > 1).sum(), 1, _MOST_WORDS)]
    model = LatentDirichletAllocation(
        TOPICS, max_iter=_PASSES, max_doc_update_iter=30, random_state=seed
    )
    model.fit(counts[training][:, commonest])
    return np.asarray(np.sqrt(model.transform(counts[:, commonest])), np.float32)
