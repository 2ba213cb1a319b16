"""How the second paper's part of a study is wired. See `helpers.stages`."""

from typing import TYPE_CHECKING

import pandas as pd

from helpers.cache import Stage
from helpers.corpus.sepsis_cohort import SepsisCohort, select_sepsis
from helpers.stages import Stages

if TYPE_CHECKING:
    from helpers.probe.estimates import Estimate
    from helpers.sepsis.embedding.clusters import Embedding
    from helpers.sepsis.pathways import Pathways
    from helpers.sepsis.reconstruction.cohort import Reading
    from helpers.sepsis.reconstruction.forecasts import Forecast
    from helpers.sepsis.reconstruction.timelines import Reconstruction
    from helpers.sepsis.reconstruction.wordings import Sif


class SepsisStages:
    """The stages that start from the sepsis cohort."""

    def __init__(self, stages: Stages) -> None:
        self.stages = stages
        self.settings = stages.settings
        self.cache = stages.cache

    @property
    def cohort(self) -> Stage[SepsisCohort]:
        """The sepsis cohort, with its text."""
        arguments = self.stages.corpus, self.stages.selection, self.settings.sepsis_codes
        return self.cache.stage("sepsis cohort", select_sepsis, *arguments)

    @property
    def embedding(self) -> "Stage[Embedding]":
        """The sepsis cohort's fingerprints and clusters."""
        from helpers.sepsis.embedding.clusters import embed_cohort

        arguments = self.cohort, self.settings.n_clusters, self.settings.seed
        return self.cache.stage("fingerprints", embed_cohort, *arguments)

    @property
    def reading(self) -> "Stage[Reading]":
        """The findings in the sepsis cohort's notes."""
        from helpers.sepsis.reconstruction.cohort import read_cohort

        return self.cache.stage("findings", read_cohort, self.cohort)

    @property
    def sif(self) -> "Stage[Sif | None]":
        """The sepsis cohort's sentence vectors."""
        from helpers.sepsis.reconstruction.cohort import cohort_sif

        arguments = self.reading, self.embedding, self.settings.seed
        return self.cache.stage("sentence vectors", cohort_sif, *arguments)

    @property
    def reconstruction(self) -> "Stage[Reconstruction]":
        """The sepsis cohort's episodes and records."""
        from helpers.sepsis.reconstruction.cohort import reconstruct_cohort

        arguments = self.reading, self.sif, self.settings.seed
        return self.cache.stage("episodes", reconstruct_cohort, *arguments)

    @property
    def examples(self) -> "Stage[dict[str, tuple[float, Estimate]]]":
        """The clusters' examples, scored against notes drawn at random."""
        from helpers.sepsis.embedding.clusters import examples_against_random

        arguments = self.cohort, self.embedding, self.settings.n_clusters, self.settings.seed
        return self.cache.stage("examples", examples_against_random, *arguments)

    @property
    def running_times(self) -> Stage[pd.DataFrame]:
        """The time to fingerprint and cluster ever more notes."""
        from helpers.sepsis.embedding.scaling import time_clustering

        return self.cache.stage("running times", time_clustering, self.cohort)

    @property
    def next_event(self) -> "Stage[Forecast]":
        """The scores of guesses at the next event."""
        from helpers.sepsis.reconstruction.forecasts import predict_next_event

        arguments = self.reconstruction, self.settings.seed
        return self.cache.stage("next event", predict_next_event, *arguments)

    @property
    def fever(self) -> "Stage[Forecast]":
        """The scores of forecasts of fever."""
        from helpers.sepsis.reconstruction.forecasts import predict_fever

        arguments = self.embedding, self.settings.fever_hours, self.settings.seed
        return self.cache.stage("fever forecast", predict_fever, self.reconstruction, *arguments)

    def pathways(self, ordering: str) -> "Stage[Pathways]":
        """Return the patterns in each patient's first sepsis episode."""
        from helpers.sepsis.pathways import mine_cohort

        arguments = self.reconstruction, ordering, self.settings.pattern_gap, self.settings.seed
        return self.cache.stage(f"patterns ({ordering})", mine_cohort, self.cohort, *arguments)
