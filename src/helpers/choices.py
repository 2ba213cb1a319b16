"""What can be scored. Apart from the code, so that a name is checked without slow imports."""

# Each window's limit in hours from ICU entry. The paper's runs to ICU exit.
WINDOWS = {"paper": None, "first_24h": 24.0}

REPRESENTATIONS = ("bow", "embeddings", "lstm", "note_count", "all_words")  # those of scores.csv
TUNED = ("all_words", "topics", "random_vectors", "encoder")  # the paper gives these no C
