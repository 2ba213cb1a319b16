"""Start each kernel as a fork of one process that has imported the slow libraries.

The imports take longer than most chapters do. That process runs nothing else, so no chapter can
leave anything behind for another.
"""

import atexit
import multiprocessing
import os
import sys
import threading
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

_INLINE = "module://matplotlib_inline.backend_inline"


class ForkingProvisioner(LocalProvisioner):
    """Jupyter's local provisioner, for Linux. Other systems' libraries are not safe to fork."""

    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        """Run what ``python -m ipykernel_launcher ...`` would, with its output in one file."""
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["helpers.publish.preload"])
        arguments = cmd[cmd.index("-f") :], options["env"], options["cwd"], options["stdout"].name
        process = context.Process(target=_run_kernel, args=arguments)
        # The server would otherwise import from the working folder, where `helpers.py` may lie.
        os.environ["PYTHONSAFEPATH"] = "1"
        process.start()
        self.process = _Forked(process)  # type: ignore[assignment]
        self.pid = self.pgid = process.pid
        return self.connection_info


class _Forked:
    """As much of ``subprocess.Popen`` as the provisioner uses."""

    stdin = stdout = stderr = None

    def __init__(self, process: BaseProcess) -> None:
        self._process = process

    def poll(self) -> int | None:
        return self._process.exitcode

    wait = poll  # it is called only once the process has ended

    def send_signal(self, number: int) -> None:
        if self._process.pid and self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)


def _run_kernel(arguments: list[str], environment: dict[str, str], folder: str, log: str) -> None:
    from ipykernel.kernelapp import IPKernelApp

    os.setsid()
    os.chdir(folder)
    os.environ.update(environment)
    os.environ.pop("PYTHONSAFEPATH", None)
    with Path(log).open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    _as_if_imported_here()
    threading.Thread(target=_end_with_the_build, daemon=True).start()
    try:
        IPKernelApp.launch_instance(arguments)
    finally:
        atexit._run_exitfuncs()  # a fork may skip them


def _as_if_imported_here() -> None:
    """Give the libraries the state that they would have taken on import in a new kernel."""
    import matplotlib
    import numpy as np
    import pandas as pd

    matplotlib.rcParams["backend"] = os.environ.get("MPLBACKEND") or _INLINE
    pd.set_option("display.max_columns", 20)  # it took the server for a terminal
    np.random.seed()  # noqa: NPY002
    multiprocessing.set_start_method(None, force=True)


def _end_with_the_build() -> None:
    if build := multiprocessing.parent_process():
        build.join()
        os._exit(1)
