"""What a chapter or a script opens: settings, and each stage's result from a cache."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import pandas as pd

from helpers.cache import Cache, private_folder
from helpers.choices import REPRESENTATIONS, TUNED, WINDOWS
from helpers.corpus.cohort import Cohort, Selection
from helpers.corpus.model import About, Corpus
from helpers.corpus.sample import Sample
from helpers.corpus.sepsis_cohort import SepsisCohort
from helpers.errors import NoteprobeError, require_choice
from helpers.parallel import fit_side_by_side
from helpers.probe.estimates import Estimate
from helpers.probe.tasks import Labels, Task, tasks_of
from helpers.profiles import Profile
from helpers.sepsis_stages import SepsisStages
from helpers.settings import LOCAL_SETTINGS, Settings
from helpers.stages import Stages

if TYPE_CHECKING:
    from helpers.audit import Audit
    from helpers.probe.tuned import TunedFit
    from helpers.probe.verdicts import Judgement
    from helpers.represent.kept_words import KeptWords
    from helpers.represent.word_vectors import WordVectors
    from helpers.sepsis.embedding.clusters import Embedding
    from helpers.sepsis.pathways import Pathways
    from helpers.sepsis.reconstruction.timelines import Reconstruction
    from helpers.text.tokens import Tokens

SCORE_COLUMNS = [
    *("task", "representation", "window", "metric"),
    *("value", "low", "high", "n_test", "may_have_seen_test"),
]


class Study:
    """One corpus under one set of settings.

    Each result is computed on first use and cached under ``out/private``. Nothing here is
    redacted: on restricted data, treat all of it as restricted.

    Parameters
    ----------
    **settings
        Any field of `helpers.Settings`.

    Examples
    --------
    >>> study = Study(source="mimic3", data="mimiciii/1.4", seed=0)  # doctest: +SKIP
    >>> study.scores(representations=["bow"], window="paper")  # doctest: +SKIP
    """

    def __init__(self, **settings: Any) -> None:
        parsed = Settings.parse(settings)
        self.stages = Stages(parsed, Cache(private_folder(parsed.out.absolute())))

    @classmethod
    def from_stages(cls, stages: Stages) -> Self:
        """Open a study on stages that are already set up."""
        study = cls.__new__(cls)
        study.stages = stages
        return study

    def vary(self, **changes: Any) -> Self:
        """Return this study with other settings, sharing every stage that they do not affect."""
        settings = Settings.parse(self.settings.model_dump() | changes)
        if changes.keys() & {"source", "compare_source", *LOCAL_SETTINGS}:
            return type(self)(**settings.model_dump())
        return self.from_stages(Stages(settings, self.stages.cache, self.stages.input_hashes))

    @property
    def settings(self) -> Settings:
        """The settings, validated."""
        return self.stages.settings

    @property
    def profile(self) -> Profile:
        """The sizes of the models."""
        return self.stages.profile

    @property
    def corpus(self) -> Corpus:
        """The source before any cohort rule."""
        return self.stages.corpus.result

    @property
    def about(self) -> About:
        """The corpus's description."""
        return self.corpus.about

    @property
    def restricted(self) -> bool:
        """Whether the disclosure rule applies. It does if either of two corpora needs it."""
        if self.settings.restricted is not None:
            return self.settings.restricted
        return self.about.restricted or bool(self.compared and self.compared.restricted)

    @property
    def selection(self) -> Selection:
        """What each cohort rule removed."""
        return self.stages.selection.result

    @property
    def flow(self) -> pd.DataFrame:
        """The attrition: columns ``step`` and ``stays``."""
        return self.selection.flow

    @cached_property
    def cohort(self) -> Cohort:
        """The stays, with their ``split``, and the notes, with their ``text``."""
        notes = self.selection.require_cohort().notes.reset_index(drop=True)
        return Cohort(self.sample().stays.copy(), notes.assign(text=self.stages.texts.result))

    @property
    def tokens(self) -> "Tokens":
        """The tokens of each row of ``cohort.notes``."""
        return self.stages.tokens.result

    @property
    def words(self) -> pd.DataFrame:
        """Each word's ``count`` and number of ``patients`` in the cohort, commonest first."""
        return self.stages.words.result.copy()

    @property
    def vectors(self) -> "WordVectors":
        """The word vectors: loaded, or trained on the training patients' notes."""
        return self.stages.vectors.result

    @property
    def sepsis(self) -> SepsisCohort:
        """The patients with sepsis: their ``admissions``, their ``notes``, and the ``basis``."""
        return self.sepsis_stages.cohort.result

    @property
    def embedding(self) -> "Embedding":
        """The ``fingerprints`` and ``clusters`` of ``sepsis.notes``."""
        return self.sepsis_stages.embedding.result

    @property
    def reconstruction(self) -> "Reconstruction":
        """The ``episodes`` and ``records`` of the sepsis cohort, and questions on them."""
        return self.sepsis_stages.reconstruction.result

    def pathways(self, ordering: str = "times") -> "Pathways":
        """Return one of the ``sequences`` for each sepsis patient, and their ``patterns``.

        Events are in order of onset ("times"), or as they are told ("order").
        """
        return self.sepsis_stages.pathways(ordering).result

    @property
    def sepsis_stages(self) -> SepsisStages:
        """The stages that start from the sepsis cohort."""
        return SepsisStages(self.stages)

    @property
    def compared(self) -> Self | None:
        """The study of the second corpus, if ``compare_data`` or ``compare_source`` names one."""
        return self.from_stages(self.stages.compared) if self.stages.compared else None

    @property
    def has_order(self) -> bool:
        """Whether any stay has more than one note."""
        return bool(self.sample().note_counts.max() > 1)

    @property
    def windows(self) -> list[str]:
        """The time windows that apply to this corpus."""
        return list(WINDOWS) if self.selection.require_cohort().has_times else ["paper"]

    @cached_property
    def tasks(self) -> dict[str, Task]:
        """Every task, whether or not it can run. See `labels`."""
        return {task.name: task for task in tasks_of(self.about)}

    def sample(self, window: str = "paper") -> Sample:
        """Return the stays and notes that a window admits."""
        require_choice("window", window, WINDOWS)
        return self.stages.sample(window).result

    def labels(self, task: str, window: str = "paper") -> Labels:
        """Return a task's classes and counts, or the ``reason`` why it cannot run."""
        self._require(window, task=task)
        return self.stages.labels(self.tasks[task], window).result

    def scorable(self, window: str = "paper") -> list[str]:
        """Return the tasks that can run under a window."""
        return [task for task in self.tasks if not self.labels(task, window).reason]

    def kept_words(self, window: str = "paper") -> "KeptWords":
        """Return each note's top words, chosen without the test patients."""
        self._require(window)
        return self.stages.kept_words(window).result

    def features(self, representation: str, window: str = "paper") -> Any:
        """Return a representation of the stays of ``sample(window)``."""
        self._require(window, representation)
        return self.stages.features(representation, window).result

    def fit(self, task: str, representation: str, window: str = "paper") -> Any:
        """Return a fitted probe, with its ``predictions`` on the test patients."""
        self._require(window, representation)
        return self.stages.fit(self._runnable(task, window), representation, window).result

    def scores(
        self,
        representations: Sequence[str] = REPRESENTATIONS,
        window: str | None = None,
        tasks: Sequence[str] | None = None,
    ) -> pd.DataFrame:
        """Score representations with the paper's metrics.

        Parameters
        ----------
        representations : sequence of str, optional
            By default, those of ``scores.csv``. The others are "topics", "random_vectors" and
            "encoder". Those and "all_words" are `tuned`, and the paper's have its fixed C.
        window : {"paper", "first_24h"}, optional
            By default, each that applies.
        tasks : sequence of str, optional
            By default, each that can run; `labels` says why another cannot.

        Returns
        -------
        DataFrame
            The rows of ``scores.csv``: ``task``, ``representation``, ``window``, ``metric``,
            ``value``, the 95% interval ``low`` to ``high``, ``n_test``, and
            ``may_have_seen_test``, which is true of word vectors that were loaded from a file.
        """
        cells = []
        for span in [window] if window else self.windows:
            for representation in _as_list(representations):
                self._require(span, representation)
                names = self.scorable(span) if tasks is None else _as_list(tasks)
                cells += [(self._runnable(name, span), representation, span) for name in names]
        fit_side_by_side(self.stages, cells)
        rows = []
        for task, representation, span in cells:
            score = self.stages.score(task, representation, span).result
            numbers = score.estimate.value, *score.estimate.interval(), score.n_test
            loaded = bool(self.settings.word_vectors) and representation in ("embeddings", "lstm")
            rows.append((task.name, representation, span, score.metric, *numbers, loaded))
        return pd.DataFrame(rows, columns=SCORE_COLUMNS)

    def estimate(self, task: str, representation: str, window: str = "paper") -> Estimate:
        """Return one score with its resamples. Subtract two for their paired difference."""
        self._require(window, representation)
        return self.stages.score(
            self._runnable(task, window), representation, window
        ).result.estimate

    def tuned(self, task: str, representation: str, window: str = "paper") -> "TunedFit":
        """Return a class-balanced probe whose strength was chosen on the development patients."""
        self._require(window, representation)
        return self.stages.tuned(self._runnable(task, window), representation, window).result

    def probe(self, task: str | pd.Series, representation: Any, window: str = "paper") -> Estimate:
        """Score any representation on any task, with the same tuning for all.

        Parameters
        ----------
        task : str or Series
            A task's name, or a label for each row of ``cohort.stays``, missing where there is none.
        representation : str or transformer
            A name, or a scikit-learn transformer of texts. It is given each stay's notes as one
            text, and a copy of it is fitted on the training patients.
        window : {"paper", "first_24h"}
        """
        from helpers.probe.custom import label_with, transform_stays
        from helpers.probe.scores import score_fit
        from helpers.probe.tuned import fit_tuned

        seed, sample = self.settings.seed, self.sample(window)
        if isinstance(task, str) and isinstance(representation, str):
            return score_fit(self.tuned(task, representation, window), seed).estimate
        if isinstance(task, str):
            labels = self.stages.labels(self._runnable(task, window), window).result
        else:
            labels = label_with(task, self.sample(), sample, self.about)
        if not isinstance(representation, str):
            features = transform_stays(representation, self.stages.model_texts.result, sample)
        elif representation == "lstm":
            raise NoteprobeError("A label of your own needs a linear probe, and so not the LSTM.")
        else:
            features = self.features(representation, window)
        return score_fit(fit_tuned(features, labels, seed), seed).estimate

    @cached_property
    def audit(self) -> "Audit":
        """The checks for leaks. ``audit.findings`` sums them up."""
        from helpers.audit import Audit

        return Audit(self)

    def predictive_words(self, task: str) -> pd.DataFrame:
        """Return each class's 12 heaviest words: ``class``, ``word``, ``weight``, ``stability``."""
        return self.stages.predictive_words(self._runnable(task, "paper")).result.copy()

    def claims(self) -> "list[Judgement]":
        """Judge the first paper's eight claims on this corpus."""
        from helpers.evidence import gather_evidence
        from helpers.probe.claims import judge_claims

        return judge_claims(gather_evidence(self))

    def sepsis_claims(self) -> "list[Judgement]":
        """Judge the second paper's claims on this corpus."""
        from helpers.sepsis_evidence import judge_sepsis_claims

        return judge_sepsis_claims(self)

    def _require(self, window: str, representation: str = "bow", task: str = "age") -> None:
        require_choice("window", window, WINDOWS)
        require_choice("representation", representation, dict.fromkeys(REPRESENTATIONS + TUNED))
        require_choice("task", task, self.tasks)

    def _runnable(self, task: str, window: str) -> Task:
        if reason := self.labels(task, window).reason:
            raise NoteprobeError(f"The task {task} cannot run in the {window} window: {reason}.")
        return self.tasks[task]


def _as_list(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)
