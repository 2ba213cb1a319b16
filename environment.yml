# From the repository's root: conda env create -f environment.yml
# Conda supplies Python and a compiled gensim. pip installs the same pinned versions as `make` does.
name: noteprobe
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - gensim=4.4.0
  - pip
  - pip:
      - --constraint constraints.txt
      - --editable .[dev]
