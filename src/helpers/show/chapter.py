"""Open a chapter: turn its parameters into a `Study`, and give it a `Page`."""

import ast
import html
import os
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from helpers.cache import Cache, private_folder
from helpers.errors import NoteprobeError
from helpers.settings import Settings
from helpers.show.disclosure import MIN_PATIENTS, Disclosure
from helpers.show.page import Page
from helpers.stages import Stages
from helpers.study import Study

BUILD_VARIABLE = "NOTEPROBE_BUILD"


class BuildContext(BaseModel):
    """What a build tells a kernel, through its environment so that no notebook records it."""

    settings: Settings | None = None
    input_hashes: dict[str, str] | None = None
    project: Path | None = None
    results: Path | None = None
    private: bool = False


def build_context() -> BuildContext:
    """Return what the build told this kernel, or the defaults if there is no build."""
    return BuildContext.model_validate_json(os.environ.get(BUILD_VARIABLE, "{}"))


def open_chapter(variables: Mapping[str, Any]) -> tuple[Study, Page]:
    """Open the study that a notebook's parameters describe, and say which corpus it is.

    Parameters
    ----------
    variables : mapping
        The notebook's ``globals()``. Any that is named like a setting is one, and so must be
        each parameter that papermill was given.
    """
    names = [*Settings.model_fields, *_injected_names(variables.get("In", []))]
    settings = Settings.parse({name: variables[name] for name in names if name in variables})
    context = build_context()
    if context.settings not in (None, settings):  # the hashes would be of other files
        raise NoteprobeError("A chapter may not change the build's settings. Use -p or --params.")
    # A build shows its kernels' progress itself.
    cache = Cache(
        private_folder(settings.out.absolute()), nullcontext if context.settings else None
    )
    study = Study.from_stages(Stages(settings, cache, context.input_hashes))
    redact = study.restricted and not context.private
    rule = Disclosure(redact, lambda: study.words["patients"], settings.allow_words)
    page = Page(source_name(study), rule, context.results)
    page.html(banner(study, private=context.private), "banner")
    return study, page


def source_name(study: Study) -> str:
    """Return what each table and figure says that its data is."""
    return "Synthetic data" if study.about.synthetic else study.about.title


def banner(study: Study, *, private: bool) -> str:
    """Return the HTML that tells the reader of any page what it was built from."""
    title = html.escape(study.about.title)
    if study.about.synthetic:
        built = "<strong>Synthetic data.</strong> This copy's patients and notes are invented."
    else:
        built = f"Built from <strong>{title}</strong>."
    if study.settings.word_vectors:
        built += " The word vectors were loaded, and may have seen the test patients."
    if private:
        return f"<strong>Private copy, not redacted. Do not share.</strong> {built}"
    if study.restricted:
        return (
            f"{built} Restricted: no note is shown, groups under {MIN_PATIENTS} are hidden, "
            "and counts outside the attrition table are rounded down."
        )
    return built


def _injected_names(cells: list[str]) -> list[str]:
    """Return the names that papermill's cell assigns. On a wrong one, it only warns."""
    return [
        node.id
        for cell in cells
        if cell.startswith("# Parameters\n")
        for node in ast.walk(ast.parse(cell))
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
