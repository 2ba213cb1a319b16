"""A reader's own label or representation, put in the form that a probe takes."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.base import clone

from helpers.corpus.model import About
from helpers.corpus.sample import Sample
from helpers.errors import NoteprobeError
from helpers.probe.linear import Features
from helpers.probe.tasks import Labels, Task, label_stays


def label_with(values: pd.Series, whole: Sample, sample: Sample, about: About) -> Labels:
    """Label a sample from a value for each stay of the `whole` cohort."""
    if not isinstance(values, pd.Series) or not values.index.equals(whole.stays.index):
        raise NoteprobeError("A label must be a Series with the index of study.cohort.stays.")
    by_stay = values.astype("str").set_axis(pd.Index(whole.stays["stay_id"]))
    stays = sample.stays.assign(label=sample.stays["stay_id"].map(by_stay))
    labels = label_stays(replace(sample, stays=stays), Task("label", ""), about)
    if labels.reason:
        raise NoteprobeError(f"That label cannot be scored: {labels.reason}.")
    return labels


def transform_stays(transformer: Any, texts: pd.Series, sample: Sample) -> Features:
    """Fit a copy of a transformer on the training stays' text, and apply it to every stay's."""
    if not hasattr(transformer, "fit"):
        raise NoteprobeError("A representation is a name, or a scikit-learn transformer of texts.")
    stays = texts.iloc[sample.note_rows].groupby(sample.per_note("stay_id")).agg("\n\n".join)
    training = stays[(sample.stays["split"] == "train").to_numpy()]
    features = clone(transformer).fit(training.tolist()).transform(stays.tolist())
    if sparse.issparse(features):
        return sparse.csr_matrix(features, dtype=np.float32)
    return np.asarray(features, np.float32).reshape(len(stays), -1)
