"""Run one chapter with papermill, and clear the result of all that is not for sharing."""

import logging
import os
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import nbformat
import papermill
import psutil
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from traitlets.config import Config

from helpers.errors import NoteprobeError
from helpers.parallel import count_processes
from helpers.publish.chapters import Chapter
from helpers.publish.kernels import ForkingProvisioner
from helpers.settings import Settings
from helpers.show.chapter import BUILD_VARIABLE, BuildContext

# Papermill warns of any parameter that a chapter does not list. Ours are validated already.
# It also logs as an error each starting kernel that we stop.
logging.getLogger("papermill").setLevel(logging.CRITICAL)


_LONGEST_SOCKET_FOLDER = 90  # a socket's whole path must fit in about 100 bytes
_LONGEST_FOR_FORKING = 80  # the server's socket has a longer name
_running: set[int] = set()


def stop_kernels() -> None:
    """Kill the kernels that are running, with any processes that they started."""
    for pid in list(_running):
        with suppress(psutil.NoSuchProcess):
            kernel = psutil.Process(pid)
            for process in [*kernel.children(recursive=True), kernel]:
                process.kill()


def side_by_side[T](run: Callable[[T], Path], items: Iterable[T]) -> list[Path]:
    """Call a function that may `execute` a notebook on each item, and return its results."""
    with ThreadPoolExecutor(count_processes()) as pool:
        running = [pool.submit(run, item) for item in items]
        try:
            for finished in as_completed(running):
                finished.result()
        finally:  # after a failure or Ctrl-C, wait for no other notebook
            pool.shutdown(wait=False, cancel_futures=True)
            while any(each.running() for each in running):
                stop_kernels()
                time.sleep(0.1)
    return [each.result() for each in running]


def execute(
    chapter: Chapter,
    settings: Settings,
    context: BuildContext,
    log: Path,
    *,
    restricted: bool,
    label: str = "",
) -> NotebookNode:
    """Run a chapter in a kernel of this Python, with no time limit.

    Parameters
    ----------
    chapter : Chapter
    settings : Settings
        With absolute paths. All are injected, so they override the chapter's own parameters.
    context : BuildContext
    log : Path
        Where any warnings or traceback are kept.
    restricted : bool
        If so, a library's error message is left in the log, as it may quote the data.
    label : str, optional
        What an error calls the notebook, if not a chapter.

    Returns
    -------
    NotebookNode
        The executed notebook, without paths, times or warnings.
    """
    label = label or f"Chapter {chapter.name}"
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as cleanup:

        class Kernel(AsyncKernelManager):
            async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
                environment = {**os.environ, BUILD_VARIABLE: context.model_dump_json()}
                if sys.platform == "linux" and len(os.fsencode(scratch)) <= _LONGEST_FOR_FORKING:
                    self.provisioner = ForkingProvisioner(kernel_spec=self.kernel_spec, parent=self)
                with log.with_suffix(".log").open("wb") as stream:
                    options |= {"env": environment, "cwd": scratch}
                    await super().start_kernel(**options, stdout=stream, stderr=stream)
                pid = getattr(self.provisioner, "pid")  # noqa: B009 (of the local provisioner)
                _running.add(pid)
                cleanup.callback(_running.discard, pid)

        try:
            notebook = papermill.execute_notebook(
                deepcopy(chapter.notebook),
                None,
                settings.model_dump(mode="json"),
                kernel_name="python3",
                language="python",
                progress_bar=False,
                start_timeout=600,
                kernel_manager_class=Kernel,
                config=_kernel_config(Path(scratch)),
            )
        except papermill.PapermillExecutionError as error:
            log.write_text(f"{error.source}\n\n{_plain(error.traceback)}", encoding="utf-8")
            ours = error.ename == NoteprobeError.__name__
            cause = error.ename if restricted and not ours else f"{error.ename}: {error.evalue}"
            raise NoteprobeError(
                f"{label} failed in code cell {error.exec_count}, which begins "
                f"`{error.source.splitlines()[0]}`.\n{cause}\nThe traceback is in {log}."
            ) from None
        except DeadKernelError:
            raise NoteprobeError(
                f"{label} failed: its kernel died, perhaps for lack of memory."
            ) from None
    log.write_text(_warnings(notebook), encoding="utf-8")
    return _scrub(notebook, settings)


def _kernel_config(scratch: Path) -> Config:
    # With no kernel folders, "python3" is this interpreter and not one the user registered.
    config = Config({"KernelSpecManager": {"kernel_dirs": []}})
    if sys.platform != "win32" and len(bytes(scratch)) <= _LONGEST_SOCKET_FOLDER:
        # Sockets in a folder of our own: other users of the machine cannot listen in.
        config.KernelManager.update(transport="ipc", ip=str(scratch / "k"))
    return config


def _plain(traceback: list[str]) -> str:
    return re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(traceback))


def _is_warning(output: NotebookNode) -> bool:
    return bool(output.get("name") == "stderr")


def _warnings(notebook: NotebookNode) -> str:
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    return "".join(output.text for output in outputs if _is_warning(output))


def _scrub(notebook: NotebookNode, settings: Settings) -> NotebookNode:
    """Keep only known metadata and shareable parameters. The rest may hold paths and times."""
    known = ("kernelspec", "language_info")
    notebook.metadata = {key: notebook.metadata[key] for key in known if key in notebook.metadata}
    notebook.cells = [cell for cell in notebook.cells if "parameters" not in cell.metadata["tags"]]
    for number, cell in enumerate(notebook.cells):
        tags = cell.metadata["tags"]
        if "injected-parameters" in tags:
            values = settings.shareable() | {"data": None, "out": "_build"}
            cell.source = "\n".join(f"{name} = {value!r}" for name, value in values.items())
            tags = ["parameters", "remove-cell"]
        cell.id = f"cell-{number}"
        folded = cell.metadata.get("jupyter", {}).get("source_hidden")
        cell.metadata = {"tags": tags} | ({"jupyter": {"source_hidden": True}} if folded else {})
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if not _is_warning(output)]
            for output in cell.outputs:
                if alt := output.get("metadata", {}).get("image/png", {}).get("alt"):
                    cell.metadata["mystnb"] = {"image": {"alt": alt}}
    scrubbed: NotebookNode = nbformat.from_dict(notebook)  # type: ignore[no-untyped-call]
    return scrubbed
