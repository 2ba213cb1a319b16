"""What the benchmarks share: timing, and real prose cut to the length of notes."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

NOTEPROBE = Path(sys.executable).with_name("noteprobe")


def best_of(repeats: int, action: Callable[[], object]) -> float:
    """Return the shortest time of several calls, in seconds."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


@dataclass(frozen=True)
class Cost:
    """The time that a command took, and the most memory that its processes held together."""

    seconds: float
    processor_seconds: float
    gigabytes: float

    def __str__(self) -> str:
        return (
            f"{self.seconds:.1f} s ({self.processor_seconds:.0f} s of processor), "
            f"{self.gigabytes:.1f} GB"
        )


def run(*command: object, quiet: bool = True) -> Cost:
    """Run a command, looking at its processes five times a second, or less as it goes on."""
    start, peak, used = time.perf_counter(), 0, {}
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL if quiet else None)
    with ThreadPoolExecutor(1) as pool:
        ended = pool.submit(lambda: (process.wait(), time.perf_counter()))
        while not wait([ended], min(1, 0.2 + (time.perf_counter() - start) / 60)).done:
            held = 0
            with suppress(psutil.NoSuchProcess):
                for each in (process, *process.children(recursive=True)):
                    memory = each.memory_full_info()
                    held += getattr(memory, "pss", memory.rss)  # a shared page counts once
                    used[each.pid] = sum(each.cpu_times()[:2])
            peak = max(peak, held)
    status, end = ended.result()
    if status:
        raise SystemExit(f"Failed: {command}")
    return Cost(end - start, sum(used.values()), peak / 1e9)


def reports() -> list[str]:
    """Read the case reports in ``NOTEPROBE_DATA/sepsis-reports``."""
    folder = Path(os.environ.get("NOTEPROBE_DATA", "")) / "sepsis-reports"
    if not (paths := sorted(folder.glob("*.txt"))):
        raise SystemExit("Set NOTEPROBE_DATA to a folder that holds sepsis-reports/*.txt.")
    return [path.read_text("utf-8", "replace") for path in paths]


def prose(characters: int = 1600) -> list[str]:
    """Cut the case reports into pieces."""
    return [
        text[at : at + characters] for text in reports() for at in range(0, len(text), characters)
    ]
