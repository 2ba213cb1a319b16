"""The default book: cold, unchanged, and with a setting that only the linear models read."""

from tempfile import TemporaryDirectory

from timing import NOTEPROBE, run

print(f"noteprobe --help: {run(NOTEPROBE, '--help').seconds:.2f} s")
with TemporaryDirectory() as out:
    for state, *options in (["cold"], ["unchanged"], ["with another C", "-p", "svc_c", 0.1]):
        print(f"The default book, {state}: {run(NOTEPROBE, 'build', '--out', out, *options)}")
