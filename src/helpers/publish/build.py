"""``noteprobe build``: compute, execute the chapters, render, and publish."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from helpers.cache import (
    Announce,
    Cache,
    code_digest,
    digest,
    digest_files,
    private_folder,
    versions,
)
from helpers.errors import NoteprobeError
from helpers.evidence import order_tasks
from helpers.parallel import reconstructing_meanwhile
from helpers.project import find_project
from helpers.publish.chapters import Chapter, choose_chapters, read_chapters
from helpers.publish.check import attrition_lines
from helpers.publish.execute import execute, side_by_side
from helpers.publish.markup import linked_to_pages
from helpers.publish.outputs import files_below, replace_outputs
from helpers.publish.render import render, static_files
from helpers.settings import Settings
from helpers.show.chapter import BuildContext, banner
from helpers.stages import Stages
from helpers.study import Study

RESULTS_FORMAT = 1


def build(
    settings: Settings, only: Sequence[str], announce: Announce, *, private: bool
) -> list[Path]:
    """Build the book under ``settings.out``, and return the front page of each edition.

    The earlier output stays as it was unless the whole build succeeds.

    Parameters
    ----------
    settings : Settings
    only : sequence of str
        The chapters to run; if empty, all. Others are included only if they are up to date.
    announce : callable
        Shows progress.
    private : bool
        Whether to render the unredacted edition too.
    """
    project = find_project()
    chapters = read_chapters(project)
    wanted = choose_chapters(chapters, only) if only else chapters
    out = settings.out.absolute()
    if out.resolve().is_relative_to((project / "book").resolve()):
        raise NoteprobeError(
            "The output folder is inside the book's sources. Give another as --out."
        )
    cache = Cache(private_folder(out), announce)
    study = Study.from_stages(Stages(settings, cache))
    if problem := study.selection.problem:
        raise NoteprobeError("\n".join([*attrition_lines(study), "", problem]))
    if not only:
        # Shared stages and every LSTM are computed here: once, and with progress shown.
        with reconstructing_meanwhile(study.stages):
            study.scores()
            order_tasks(study)

    shared = Edition(study, project, private=False)
    entries = shared.execute(chapters, wanted)
    outputs = {
        out / "html": shared.render(chapters, entries),
        out / "notebooks": {
            f"{Path(page).name}.ipynb": entry / "alone.ipynb" for page, entry in entries.items()
        },
        out / "results": {
            name: path
            for entry in entries.values()
            for name, path in files_below(entry / "results").items()
        },
        cache.private / "html": {},
    }
    if private:
        unredacted = Edition(study, project, private=True)
        entries = unredacted.execute(chapters, wanted)
        outputs[cache.private / "html"] = unredacted.render(chapters, entries)

    with TemporaryDirectory() as scratch, FileLock(cache.private / "locks" / "outputs"):
        record = outputs[out / "results"]["run.json"] = Path(scratch) / "run.json"
        record.write_text(json.dumps(_run_record(study), indent=2) + "\n")
        replace_outputs(outputs)
    return [folder / "index.html" for folder, files in outputs.items() if "index.html" in files]


class Edition:
    """The shareable book or the private one, made by way of the cache."""

    def __init__(self, study: Study, project: Path, *, private: bool) -> None:
        self.study = study
        self.project = project
        self.private = private
        self.cache = study.stages.cache
        self.logs = self.cache.private / "logs"
        self.logs.mkdir(exist_ok=True)
        recorded = digest_files([project / "book" / "recorded"])
        corpora = [each.corpus.key for each in (study.stages, study.stages.compared) if each]
        self._inputs = corpora, study.stages.input_hashes, recorded
        self._suffix = " (private)" if private else ""

    def execute(self, chapters: Sequence[Chapter], wanted: Sequence[Chapter]) -> dict[str, Path]:
        """Run the wanted chapters side by side; return the entry of each page that has one."""
        ready = [
            chapter
            for chapter in chapters
            if chapter in wanted or self.cache.has(self._key(chapter))
        ]
        entries = side_by_side(self._execute, ready)
        return {chapter.page: entry for chapter, entry in zip(ready, entries, strict=True)}

    def render(self, chapters: Sequence[Chapter], entries: dict[str, Path]) -> dict[str, Path]:
        """Render the book from executed chapters, and return its files."""
        notebooks: dict[str, Path | Chapter] = {chapter.page: chapter for chapter in chapters}
        notebooks |= {page: entry / "notebook.ipynb" for page, entry in entries.items()}
        message = banner(self.study, private=self.private)
        key = digest(
            code_digest(),
            [(name, path.read_bytes()) for name, path in static_files(self.project).items()],
            (self.project / "_config.yml").read_bytes(),
            [entry.name for entry in entries.values()],
            message,
        )
        log = self.logs / "jupyter-book.log"
        entry = self.cache.folder(
            f"render{self._suffix}",
            key,
            lambda folder: render(self.project, notebooks, message, folder / "html", log),
        )
        return files_below(entry / "html")

    def _key(self, chapter: Chapter) -> str:
        settings = self.study.settings.shareable()
        return digest(code_digest(), chapter.content, settings, self._inputs, self.private)

    def _execute(self, chapter: Chapter) -> Path:
        def fill(folder: Path) -> None:
            results = folder / "results"
            results.mkdir()
            settings = self.study.settings.absolute()
            context = BuildContext(
                settings=settings,
                input_hashes=self.study.stages.input_hashes,
                project=self.project,
                results=results,
                private=self.private,
            )
            log = self.logs / f"{chapter.name}.txt"
            notebook = execute(chapter, settings, context, log, restricted=self.study.restricted)
            (folder / "notebook.ipynb").write_text(json.dumps(notebook, indent=1) + "\n")
            alone = linked_to_pages(notebook, chapter.page)
            (folder / "alone.ipynb").write_text(json.dumps(alone, indent=1) + "\n")

        return self.cache.folder(f"chapter {chapter.name}{self._suffix}", self._key(chapter), fill)


def _run_record(study: Study) -> dict[str, object]:
    """Describe a build for ``run.json``. A restricted file's name may itself say too much."""
    hashes = study.stages.input_hashes
    if study.restricted:
        hashes = {f"file {number}": value for number, value in enumerate(hashes.values(), 1)}
    return {
        "format": RESULTS_FORMAT,
        "corpus": study.about.title,
        "synthetic": study.about.synthetic,
        "restricted": study.restricted,
        "profile": study.profile.name,
        "word_vectors": "loaded" if study.settings.word_vectors else "trained",
        "settings": study.settings.shareable(),
        "input_hashes": hashes,
        "versions": versions(),
        "stage_seconds": study.stages.cache.seconds,
    }
