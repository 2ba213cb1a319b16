# `noteprobe build` executes the chapters with papermill, then renders a copy of book/ with this.
title: What Clinical Notes Know
author: the noteprobe developers
copyright: "2027"
only_build_toc_files: true

execute:
  execute_notebooks: "off"

parse:
  # No dollarmath: formulas would fetch MathJax, and the book must open with no network.
  myst_enable_extensions: [colon_fence, deflist]

bibtex_bibfiles: [references.bib]

sphinx:
  config:
    # Jupyter Book's own list, less Thebe, whose script is added twice and raises an error.
    extensions:
      - jupyter_book
      - myst_nb
      - sphinx_book_theme
      - sphinx_comments
      - sphinx_copybutton
      - sphinx_design
      - sphinx_external_toc
      - sphinx_togglebutton
      - sphinxcontrib.bibtex
    myst_heading_anchors: 2  # so that a plain link can name a term of the glossary
    html_context: {default_mode: auto}
    bibtex_reference_style: author_year
    html_show_search_summary: false  # summaries are fetched, which a page on disk may not do
