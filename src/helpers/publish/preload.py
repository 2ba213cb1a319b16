"""What the process that kernels are forked from imports. Nothing else may import this."""

import os
from importlib import import_module
from pathlib import Path

os.setsid()  # out of reach of Ctrl-C; it ends when the build does
os.chdir(Path(__file__).parent)  # away from any matplotlibrc of the user's
with Path(os.devnull).open("wb") as nowhere:
    for descriptor in (1, 2):
        os.dup2(nowhere.fileno(), descriptor)

for name in (
    *("ipykernel.kernelapp", "sklearn.svm", "sklearn.cluster", "sklearn.feature_extraction.text"),
    *("helpers.publish.kernels", "helpers.show.figures", "helpers.sepsis.reading"),
):
    import_module(name)
