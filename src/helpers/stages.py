"""How a study is wired: which function makes each result, and from which inputs.

Layers that are slow to import are imported by the stage that needs them.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from helpers.cache import Cache, Stage, code_digest, digest
from helpers.choices import TUNED, WINDOWS
from helpers.corpus import sources
from helpers.corpus.cohort import Selection, read_texts, select_cohort
from helpers.corpus.model import Corpus
from helpers.corpus.sample import Sample, make_sample
from helpers.errors import NoteprobeError, require_choice
from helpers.probe.tasks import Labels, Task, label_stays, tasks_of
from helpers.profiles import Profile, choose_profile
from helpers.settings import Settings

if TYPE_CHECKING:
    from helpers.leaks.statements import Statements
    from helpers.probe.learning import Learning
    from helpers.probe.scores import Fit, Score
    from helpers.probe.tuned import TunedFit
    from helpers.represent.kept_words import KeptWords
    from helpers.represent.word_vectors import WordVectors
    from helpers.text.tokens import Tokens

_VECTOR_FILE = "word_vectors"  # its name among the input hashes
_ENCODER = "encoder"
_COMPARED = "compared/"  # before the names of the second corpus's files
_PATIENCE = 5


class Stages:
    """The stages of one study.

    Parameters
    ----------
    settings : Settings
    cache : Cache
    input_hashes : mapping, optional
        The hashes of the source's files, if a build has already taken them.
    keep_text : bool, default=True
        Without text, the stages up to the labels work, and no note is written to disk.
    """

    def __init__(
        self,
        settings: Settings,
        cache: Cache,
        input_hashes: Mapping[str, str] | None = None,
        *,
        keep_text: bool = True,
    ) -> None:
        self.settings = settings
        self.cache = cache
        self._known_hashes = input_hashes
        self._keep_text = keep_text

    @cached_property
    def files(self) -> list[Path]:
        """The files that the corpus is read from, downloaded if need be."""
        settings = self.settings
        if settings.source == "synthetic":
            return []
        if self._must_stay_offline and settings.data is None:
            raise NoteprobeError("A restricted run downloads nothing. Give the files as --data.")
        return sources.locate(settings.source, settings.data, settings.notes_data)

    @property
    def _must_stay_offline(self) -> bool:
        """Whether the run is restricted whatever its own files are: by choice, or by a second's."""
        if self.settings.restricted is not None:
            return self.settings.restricted
        return bool(self.compared and not sources.are_open(self.compared.files))

    @cached_property
    def input_hashes(self) -> dict[str, str]:
        """The name and SHA-256 of each file that the study reads."""
        if self._known_hashes is not None:
            return dict(self._known_hashes)
        hashes = sources.hash_files(self.files)
        if path := self.settings.word_vectors:
            hashes[_VECTOR_FILE] = sources.hash_files([path])[path.name]
        if self.settings.encoder:
            from helpers.represent.encoder import hash_encoder

            hashes[_ENCODER] = hash_encoder(self.encoder_folder)
        if self.compared:
            hashes |= {_COMPARED + name: each for name, each in self.compared.input_hashes.items()}
        return hashes

    @cached_property
    def encoder_folder(self) -> Path:
        """Where the sentence encoder is. It is fetched only if no restricted file is in use."""
        from helpers.represent.encoder import locate_encoder

        settings = self.settings
        if not settings.encoder:
            raise NoteprobeError("Set encoder to a sentence encoder's name or folder.")
        is_open = settings.restricted is False or sources.are_open(self.files)
        return locate_encoder(settings.encoder, download=is_open and not self._must_stay_offline)

    @cached_property
    def compared(self) -> Stages | None:
        """The stages of the second corpus, if there is one."""
        if not (settings := self.settings.compared()):
            return None
        hashes = self._known_hashes and {
            name.removeprefix(_COMPARED): value
            for name, value in self._known_hashes.items()
            if name.startswith(_COMPARED)
        }
        return Stages(settings, self.cache, hashes, keep_text=self._keep_text)

    @cached_property
    def corpus(self) -> Stage[Corpus]:
        """The source as a `Corpus`, keyed by its files' content and not by where they are."""
        settings, keep_text = self.settings, self._keep_text
        ward = (
            (settings.ward_size, settings.seed, settings.ward_leaks)
            if settings.source == "synthetic"
            else None
        )
        hashes = {
            name: value
            for name, value in self.input_hashes.items()
            if name not in (_VECTOR_FILE, _ENCODER) and not name.startswith(_COMPARED)
        }
        options = settings.table_options()
        key = digest(code_digest("corpus"), settings.source, ward or hashes, options, keep_text)

        def fill(folder: Path) -> None:
            if ward:
                from helpers.corpus.synthetic import import_ward

                save = partial(import_ward, *ward)
            else:
                save = partial(sources.import_files, settings.source, self.files, hashes, options)
            save(folder, keep_text=keep_text)

        return Stage(key, lambda: Corpus(self.cache.folder("corpus", key, fill)))

    @property
    def selection(self) -> Stage[Selection]:
        """The cohort, without text, and its attrition."""
        rules = self.settings.max_notes, self.settings.time_order_rule
        return self.cache.stage("cohort", select_cohort, self.corpus, *rules)

    @property
    def profile(self) -> Profile:
        """The profile that was set, or the one that suits the cohort."""
        return choose_profile(self.settings.profile, len(self.selection.result.cohort.notes))

    @property
    def texts(self) -> Stage[pd.Series]:
        """The text of the cohort's notes."""
        return self.cache.stage("texts", read_texts, self.corpus, self.selection)

    @property
    def tokens(self) -> "Stage[Tokens]":
        """The tokens of the cohort's notes."""
        from helpers.text.tokens import encode

        return self.cache.stage("tokens", encode, self.texts)

    def statements(self, name: str) -> "Stage[Statements]":
        """Return the wordings that state a task's label."""
        from helpers.leaks.statements import find_statements

        tasks = {task.name: task for task in tasks_of(self.corpus.result.about)}
        require_choice("task", name, tasks)
        labels = self.labels(tasks[name], "paper")
        if reason := labels.result.reason:
            raise NoteprobeError(f"The label {name} cannot be looked for in the notes: {reason}.")
        arguments = self.texts, self.tokens, self.sample("paper"), labels
        return self.cache.stage(f"statements ({name})", find_statements, *arguments)

    @property
    def model_texts(self) -> Stage[pd.Series]:
        """The notes as models read them: without what states the label, if one is masked."""
        if not (task := self.settings.mask_label):
            return self.texts
        from helpers.leaks.statements import remove_statements

        return self.cache.stage(
            "masked texts", remove_statements, self.texts, self.statements(task)
        )

    @property
    def model_tokens(self) -> "Stage[Tokens]":
        """The tokens of `model_texts`."""
        from helpers.text.tokens import encode

        return self.cache.stage("tokens", encode, self.model_texts)

    @property
    def words(self) -> Stage[pd.DataFrame]:
        """Each word's count and number of patients."""
        from helpers.text.top_words import word_table

        return self.cache.stage("word counts", word_table, self.tokens, self.selection)

    def sample(self, window: str) -> Stage[Sample]:
        """Return the split cohort under a window."""
        arguments = (self.selection, self.settings.seed, WINDOWS[window])
        return self.cache.stage(f"split ({window})", make_sample, *arguments)

    def labels(self, task: Task, window: str) -> Stage[Labels]:
        """Return a task's labels under a window."""
        arguments = (self.sample(window), task, self.corpus.result.about)
        return self.cache.stage(f"labels ({task.name}, {window})", label_stays, *arguments)

    def kept_words(self, window: str) -> "Stage[KeptWords]":
        """Return each note's top words."""
        from helpers.represent.kept_words import keep_top_words

        choice = (self.settings.top_k, self.profile.min_count, self.settings.ranking)
        return self.cache.stage(
            f"top words ({window})", keep_top_words, self.model_tokens, self.sample(window), *choice
        )

    @property
    def vectors(self) -> "Stage[WordVectors]":
        """The word vectors, which every window shares."""
        from helpers.represent.word_vectors import VectorFile, load_vectors, train_without_test

        if path := self.settings.word_vectors:
            file = VectorFile(path, self.input_hashes[_VECTOR_FILE])
            return self.cache.stage("word vectors", load_vectors, file, self.tokens)
        recipe = self.profile.skip_gram
        if epochs := self.settings.vector_epochs:
            recipe = replace(recipe, epochs=epochs, least_words=0)
        arguments = (self.tokens, self.sample("paper"), recipe, self.settings.seed)
        return self.cache.stage("word vectors", train_without_test, *arguments)

    def features(self, representation: str, window: str) -> Stage[Any]:
        """Return the stays as a representation gives them to its model."""
        from helpers.represent import bag_of_words, pooling

        stage = partial(self.cache.stage, f"features ({representation}, {window})")
        sample, seed = self.sample(window), self.settings.seed
        match representation:
            case "note_count":
                return stage(bag_of_words.note_count, sample, self.settings.max_notes)
            case "bow":
                return stage(bag_of_words.bag_of_words, self.kept_words(window))
            case "embeddings":
                return stage(pooling.stay_vectors, self.kept_words(window), self.vectors)
            case "random_vectors":
                from helpers.represent.word_vectors import randomise

                vectors = self.cache.stage("random vectors", randomise, self.vectors, seed)
                return stage(pooling.stay_vectors, self.kept_words(window), vectors)
            case "all_words":
                from helpers.represent.all_words import all_words

                return stage(all_words, self.model_tokens, sample)
            case "topics":
                from helpers.represent.topics import topics

                return stage(topics, self.model_tokens, sample, seed)
            case "encoder":
                from helpers.represent.encoder import EncoderFiles, encode_notes

                folder, library = self.encoder_folder, version("sentence-transformers")
                files = EncoderFiles(folder, digest(self.input_hashes[_ENCODER], library))
                notes = self.cache.stage("encoded notes", encode_notes, self.model_texts, files)
                return stage(pooling.pool_encoded, notes, sample)
        in_time_order = stage(pooling.note_vectors, self.kept_words(window), self.vectors)
        if self.settings.note_order == "shuffled":
            return stage(pooling.shuffle_notes, in_time_order, seed)
        return in_time_order

    def tuned(self, task: Task, representation: str, window: str) -> "Stage[TunedFit]":
        """Return a representation's model, tuned as every other's is."""
        from helpers.probe.recurrent import tune_lstm
        from helpers.probe.tuned import fit_tuned

        stage = partial(self.cache.stage, f"tuned model ({task.name}, {representation}, {window})")
        labels = self.labels(task, window)
        if representation == "lstm":
            return stage(tune_lstm, self.fit(task, "lstm", window), labels)
        return stage(fit_tuned, self.features(representation, window), labels, self.settings.seed)

    def learning(self, task: Task, representation: str) -> "Stage[Learning]":
        """Return a linear probe's learning curve and description length."""
        from helpers.probe.learning import learn_online

        inputs = self.features(representation, "paper"), self.labels(task, "paper")
        arguments = *inputs, self.tuned(task, representation, "paper"), self.settings.seed
        return self.cache.stage(
            f"learning ({task.name}, {representation})", learn_online, *arguments
        )

    def fit(self, task: Task, representation: str, window: str) -> "Stage[Fit]":
        """Return a representation's model, fitted for a task."""
        from helpers.probe.linear import fit_linear
        from helpers.probe.recurrent import fit_lstm

        if representation in TUNED:
            return self.tuned(task, representation, window)
        settings, profile = self.settings, self.profile
        label = f"model ({task.name}, {representation}, {window})"
        inputs = self.features(representation, window), self.labels(task, window)
        if representation != "lstm":
            return self.cache.stage(label, fit_linear, *inputs, settings.svc_c, settings.seed)
        sizes = profile.lstm_units, profile.lstm_dense
        stopping = settings.lstm_epochs, _PATIENCE if settings.early_stopping else None
        return self.cache.stage(label, fit_lstm, *inputs, *sizes, *stopping, settings.seed)

    def predictive_words(self, task: Task) -> Stage[pd.DataFrame]:
        """Return the heaviest words of a task's bag-of-words model."""
        from helpers.probe.words import predictive_words

        return self.cache.stage(
            f"predictive words ({task.name})",
            predictive_words,
            self.kept_words("paper"),
            self.labels(task, "paper"),
            self.fit(task, "bow", "paper"),
            self.settings.svc_c,
            self.settings.seed,
        )

    def pooled_notes(self, task: Task) -> "Stage[dict[int, tuple[int, Score]]]":
        """Return the scores of a model of single notes as more aligned notes are pooled."""
        from helpers.probe.pooled_notes import pool_aligned_notes

        return self.cache.stage(
            f"pooled notes ({task.name})",
            pool_aligned_notes,
            self.selection,
            self.sample("paper"),
            self.kept_words("paper"),
            self.labels(task, "paper"),
            self.settings.svc_c,
            self.settings.seed,
        )

    def score(self, task: Task, representation: str, window: str) -> "Stage[Score]":
        """Return a model's score and its interval."""
        from helpers.probe.scores import score_fit

        return self.cache.stage(
            f"score ({task.name}, {representation}, {window})",
            score_fit,
            self.fit(task, representation, window),
            self.settings.seed,
        )
