"""The ``noteprobe`` command. It imports the rest only once a command runs."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from helpers.errors import NoteprobeError

if TYPE_CHECKING:
    from helpers.settings import Settings

app = typer.Typer(
    help="Build the book What Clinical Notes Know, on a synthetic ward or on your own notes.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they can print variables, and so notes
)

Source = Annotated[
    str | None,
    typer.Option(
        metavar="KIND",
        help="synthetic (the default), mimic3, mimic4, table, neiss, vaers, case-reports.",
    ),
]
Data = Annotated[
    str | None,
    typer.Option(metavar="PATH", help="The corpus's files. Without it, an open one is downloaded."),
]
Out = Annotated[
    str | None, typer.Option(metavar="DIR", help="Where to write. The default is _build.")
]
ParameterFile = Annotated[
    Path | None, typer.Option(metavar="FILE.yml", help="Settings, as lines of `name: value`.")
]
Pairs = Annotated[
    list[tuple[str, str]] | None,
    typer.Option("-p", metavar="NAME VALUE", help="One setting. May be repeated."),
]


@app.command()
def build(
    source: Source = None,
    data: Data = None,
    out: Out = None,
    params: ParameterFile = None,
    pairs: Pairs = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="CHAPTER", help="Run just this chapter. May be repeated."),
    ] = None,
    private: Annotated[
        bool, typer.Option("--private", help="Also render the unredacted book in private/html.")
    ] = False,
) -> None:
    """Run the chapters and render the book."""
    with _plain_errors():
        settings = _settings(params, pairs, source=source, data=data, out=out)
        from helpers.publish.build import build
        from helpers.publish.progress import show_progress

        with show_progress(settings.out) as announce:
            front_pages = build(settings, only or [], announce, private=private)
        for page in front_pages:
            typer.echo(f"Built {page}")


@app.command()
def check(
    source: Source = None, data: Data = None, params: ParameterFile = None, pairs: Pairs = None
) -> None:
    """Print the cohort's attrition and each task's class counts, and train nothing."""
    with _plain_errors():
        settings = _settings(params, pairs, source=source, data=data)
        from helpers.publish.check import check

        for line in check(settings):
            typer.echo(line)


@app.command()
def sweep(
    grid: Annotated[
        Path,
        typer.Argument(metavar="GRID.yml", help="Settings; a list is an axis: `seed: [0, 1]`."),
    ],
    source: Source = None,
    data: Data = None,
    out: Out = None,
    params: ParameterFile = None,
    pairs: Pairs = None,
) -> None:
    """Score every combination of some settings, and compare them on one page."""
    with _plain_errors():
        from helpers.publish.sweep_grid import read_grid

        overrides = _given(pairs, source=source, data=data, out=out)
        checked = read_grid(grid, _read(params), overrides)
        from helpers.publish.progress import show_progress
        from helpers.publish.sweep import sweep

        with show_progress(checked.points[0].settings.out) as announce:
            page = sweep(checked, grid.stem, announce)
        typer.echo(f"Built {page}")


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Created if need be.")],
    student: Annotated[
        bool, typer.Option("--student", help="Leave out the solutions, and keep their checks.")
    ] = False,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The notebooks' seed. Each gives another ward.")
    ] = 0,
) -> None:
    """Write an editable copy of the book, which a build in that folder then uses."""
    with _plain_errors():
        from helpers.publish.init import init

        for line in init(folder, student=student, seed=seed):
            typer.echo(line)


def _settings(
    file: Path | None, pairs: list[tuple[str, str]] | None, **options: str | None
) -> "Settings":
    """Merge the file, then the pairs, then the named options; a later one wins."""
    from helpers.settings import Settings

    return Settings.parse(_read(file) | _given(pairs, **options))


def _read(file: Path | None) -> dict[str, Any]:
    from helpers.settings import read_parameter_file

    return read_parameter_file(file) if file else {}


def _given(pairs: list[tuple[str, str]] | None, **options: str | None) -> dict[str, str]:
    return dict(pairs or []) | {name: value for name, value in options.items() if value is not None}


@contextmanager
def _plain_errors() -> Iterator[None]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # `kill` tidies up as Ctrl-C does
    try:
        yield
    except NoteprobeError as error:
        typer.echo(f"\n{error}", err=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        typer.echo(
            "\nStopped. Run the same command to go on from the last finished step.", err=True
        )
        raise typer.Exit(130) from None
