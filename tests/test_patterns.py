from collections import Counter
from itertools import combinations, pairwise, permutations, product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import helpers
from helpers import NoteprobeError
from helpers.sepsis.patterns import (
    against_shuffled,
    count_support,
    mining,
    prefixspan,
    shuffle_order,
)
from helpers.sepsis.patterns.significance import _log_tail


def parse(text):
    """Read "ab c" as the itemset of a and b, then that of c."""
    return tuple(tuple(itemset) for itemset in text.split())


def rows(table):
    return list(zip(table["pattern"], table["support"], strict=True))


def mined(texts, *arguments, **options):
    table = prefixspan(map(parse, texts), *arguments, **options)
    return {" ".join(map("".join, pattern)): support for pattern, support in rows(table)}


def size(pattern):
    return sum(map(len, pattern))


def patterns_in(sequence, max_gap=None):
    subsets = [
        [part for n in range(len(itemset)) for part in combinations(sorted(itemset), n + 1)]
        for itemset in sequence
    ]
    return {
        pattern
        for n in range(len(sequence))
        for places in combinations(range(len(sequence)), n + 1)
        if max_gap is None or all(b - a <= max_gap for a, b in pairwise(places))
        for pattern in product(*(subsets[place] for place in places))
    }


def is_inside(inner, outer):
    rest = iter(outer)
    return all(any(set(itemset) <= set(other) for other in rest) for itemset in inner)


def brute_force(sequences, min_support, max_gap, closed, top_k, min_length, max_length, distinct):
    counts = Counter(p for sequence in sequences for p in patterns_in(sequence, max_gap))
    found = [
        (pattern, support)
        for pattern, support in counts.items()
        if support >= min_support
        and min_length <= size(pattern) <= (max_length or 99)
        and not (distinct and len(set().union(*pattern)) < size(pattern))
    ]
    if closed:
        found = [
            (pattern, support)
            for pattern, support in found
            if not any(n == support and p != pattern and is_inside(pattern, p) for p, n in found)
        ]
    return sorted(found, key=lambda row: (-row[1], size(row[0]), row[0]))[:top_k]


SEQUENCES = st.lists(st.lists(st.sets(st.integers(0, 3), max_size=3), max_size=5), max_size=6)
GAPS = st.none() | st.integers(1, 3)
TWINS = [[[item] for item in range(200)]] * 2


def test_a_worked_example_in_order():
    assert list(mined(["a bc", "a c bc", "c a"], 2).items()) == [
        ("a", 3),
        ("c", 3),
        ("b", 2),
        ("a b", 2),
        ("a c", 2),
        ("bc", 2),
        ("a bc", 2),
    ]
    assert helpers.prefixspan is prefixspan


def test_a_gap_may_be_met_by_a_later_embedding_alone():
    assert mined(["a x a b", "a b"], 2, 1) == {"a": 2, "b": 2, "a b": 2}
    assert "a b" not in mined(["a x b", "a b"], 2, 1)
    assert "a b" in mined(["a x b", "a b"], 2, 2)


def test_under_a_gap_a_pattern_can_be_closed_off_by_one_two_items_longer():
    found = mined(["a b c d x a d", "a d y a b c d", "a", "d"], 2, 1, closed=True)
    assert found == {"a": 3, "d": 3, "a b c d": 2}


def test_itemsets_may_be_any_iterable_of_strings_and_integers():
    sequences = [[iter(["b", 10, 2, "b"])], ({"b", 2, 10},), [np.array([10, 2]), []]]
    assert rows(prefixspan(sequences, 2, closed=True)) == [(((2, 10),), 3), (((2, 10, "b"),), 2)]


@pytest.mark.parametrize("sequences", [[], [[]], [[[]]], [[["a"]]]])
def test_nothing_frequent_gives_empty_tables(sequences):
    table = prefixspan(sequences, 2, closed=True, top_k=3)
    assert table.empty
    assert list(table) == ["pattern", "support"]
    assert against_shuffled(sequences, table["pattern"]).empty
    assert count_support(sequences, [[["z"]]]).tolist() == [0]


@settings(max_examples=400)
@given(
    sequences=SEQUENCES,
    min_support=st.integers(1, 3),
    max_gap=GAPS,
    closed=st.booleans(),
    top_k=st.none() | st.integers(1, 25),
    min_length=st.integers(1, 3),
    max_length=st.none() | st.integers(3, 5),
    distinct=st.booleans(),
)
def test_mining_equals_brute_force(**query):
    assert rows(prefixspan(**query)) == brute_force(**query)


@given(SEQUENCES, SEQUENCES, GAPS)
def test_counting_equals_brute_force(sequences, others, max_gap):
    patterns = sorted({p for sequence in sequences[:1] + others[:1] for p in patterns_in(sequence)})
    counts = Counter(p for sequence in sequences for p in patterns_in(sequence, max_gap))
    assert count_support(sequences, patterns, max_gap).tolist() == [counts[p] for p in patterns]


@pytest.mark.parametrize("max_gap", [None, 2])
def test_closed_and_top_k_agree_with_the_full_answer_on_longer_sequences(max_gap):
    sequences = np.random.default_rng(0).integers(0, 7, (7, 8, 2)).tolist()
    full = rows(prefixspan(sequences, 3, max_gap))
    closed = [
        (pattern, support)
        for pattern, support in full
        if not any(n == support and p != pattern and is_inside(pattern, p) for p, n in full)
    ]
    assert len(closed) > 64
    assert rows(prefixspan(sequences, 3, max_gap, closed=True)) == closed
    assert rows(prefixspan(sequences, 1, max_gap, closed=True, top_k=50)) == closed[:50]
    assert rows(prefixspan(sequences, 1, max_gap, top_k=100)) == full[:100]


@pytest.mark.parametrize(
    ("sequences", "options", "message"),
    [
        ([["fever", "rash"]], {}, "itemset .* bare str"),
        ([[1, 2]], {}, "itemset .* bare int"),
        (["fever"], {}, "Each sequence .* bare str"),
        (None, {}, "The sequences"),
        ([[["a", float("nan")]]], {}, "string or an integer"),
        ([[[["a"]]]], {}, "string or an integer"),
        ([], {"min_support": 0.1}, "number of sequences"),
        ([], {"min_support": 0}, "number of sequences"),
        ([], {"max_gap": 0}, "1 is consecutive"),
        ([], {"top_k": 0}, "top_k"),
        ([], {"min_length": 3, "max_length": 2}, "above max_length"),
    ],
)
def test_bad_input_is_explained(sequences, options, message):
    with pytest.raises(NoteprobeError, match=message):
        prefixspan(sequences, **{"min_support": 1, **options})


def test_bad_patterns_are_explained():
    with pytest.raises(NoteprobeError, match="empty"):
        count_support(TWINS, [[[1], []]])
    with pytest.raises(NoteprobeError, match="whole table"):
        against_shuffled(TWINS, prefixspan(TWINS, 2, top_k=1))


@pytest.mark.parametrize("options", [{}, {"max_gap": 3}, {"max_length": 5}])
def test_too_many_patterns_are_refused_with_advice(options):
    with pytest.raises(NoteprobeError, match="Raise min_support"):
        prefixspan(TWINS, 2, **options)


def test_a_hopeless_search_is_refused_before_it_starts(monkeypatch):
    search = mining.search

    def probe_only(*arguments):
        assert len(arguments[-1]), "the full search began"
        return search(*arguments)

    monkeypatch.setattr(mining, "search", probe_only)
    with pytest.raises(NoteprobeError, match="Raise min_support"):
        prefixspan(np.random.default_rng(0).integers(0, 15, (200, 60, 2)).tolist(), 20)


def test_the_limit_is_exact(monkeypatch):
    monkeypatch.setattr(mining, "MAX_PATTERNS", 15)
    assert len(mined(["a b c d"], 1)) == 15
    with pytest.raises(NoteprobeError):
        mined(["a b c d", "e"], 1)


def test_the_advice_works():
    assert len(prefixspan(TWINS, 2, max_length=2)) == len(prefixspan(TWINS, 2, 1)) == 20_100
    top = prefixspan(TWINS, 1, top_k=2, min_length=30)
    assert [pattern[-1] for pattern in top["pattern"]] == [(29,), (30,)]


def test_shuffling_keeps_itemsets_and_follows_the_seed():
    sequences = [[(item, item + 1) for item in range(20)], []]
    shuffled = shuffle_order(sequences, 0)
    assert [sorted(sequence) for sequence in shuffled] == sequences
    assert sequences != shuffled == shuffle_order(sequences, 0) != shuffle_order(sequences, 1)


@pytest.mark.parametrize("max_gap", [None, 1, 2])
def test_expected_support_is_the_mean_over_all_orders(max_gap):
    sequence = parse("a bc a d b")
    patterns = [parse(text) for text in ("a b", "a bc d", "b a a", "d d", "bc")]
    orders = [patterns_in(order, max_gap) for order in permutations(sequence)]
    exact = [50 * np.mean([pattern in order for order in orders]) for pattern in patterns]
    table = against_shuffled([sequence] * 50, patterns, max_gap=max_gap, shuffles=500)
    assert table["expected"].tolist() == pytest.approx(exact, abs=0.7)
    assert table["support"].tolist() == [50 * (pattern in orders[0]) for pattern in patterns]
    assert table[["lift", "z", "p", "p_adjusted"]][-2:].to_numpy().tolist() == [[1, 0, 1, 1]] * 2


@pytest.mark.parametrize("trials", [(0, 40, 0), (30, 5, 0), (3, 2, 4), (60, 30, 20)])
def test_the_tail_is_close_to_the_exact_one(trials):
    chances, masses = np.array([1 / 64, 0.5, 0.9]), np.ones(1)
    for chance in np.repeat(chances, trials):
        masses = np.convolve(masses, [1 - chance, chance])
    log_p = _log_tail(np.arange(len(masses)), np.tile(trials, (len(masses), 1)), chances)
    assert log_p == pytest.approx(np.log(np.cumsum(masses[::-1])[::-1]), abs=0.2)


def order_free(seed, n=80):
    return np.random.default_rng(seed).integers(0, 10, (n, 6, 1)).tolist()


def test_mined_patterns_of_order_free_data_are_seldom_significant():
    adjusted, naive = [], []
    for seed in range(100):
        sequences = order_free(seed)
        patterns = prefixspan(sequences, 2, top_k=5, min_length=3)["pattern"]
        table = against_shuffled(sequences, patterns, seed=seed + 1000)
        adjusted.append(table["p_adjusted"].min() < 0.05)
        naive.append(table["p"].min() * len(table) < 0.05)
    assert np.mean(adjusted) <= 0.05
    assert np.mean(naive) > 0.3  # correcting only for the patterns tested would mislead


def test_a_planted_order_is_found_and_mere_company_is_not():
    sequences = order_free(0, n=200)
    for sequence in sequences[:30]:
        sequence[1], sequence[4] = ["fever"], ["culture"]
    for at, sequence in enumerate(sequences[30:130]):
        sequence[1], sequence[4] = [["cough"], ["rash"]][:: 1 if at % 2 else -1]
    patterns = prefixspan(sequences, 20, min_length=2)["pattern"]
    table = against_shuffled(sequences, patterns)
    assert table["pattern"][table["p_adjusted"] < 0.05].tolist() == [(("fever",), ("culture",))]
    pd.testing.assert_frame_equal(table, against_shuffled(sequences, patterns))


def read_sequences(folder, name):
    if name == "sepsis":
        log = pd.read_csv(folder / "sepsis-event-log/sepsis.csv", sep=";", keep_default_na=False)
        itemsets = log.groupby(["case_id", "timestamp"])["activity"].agg(list)
        return itemsets.groupby("case_id").agg(list)
    lines = (folder / f"sequences/{name}.dat").read_text().splitlines()
    return [[itemset.split() for itemset in line.split("-1")[:-1]] for line in lines]


@pytest.mark.real_data
@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("sign", {292: (518, 186_339), 146: (9_718, 1_864_760), 73: (110_417, 11_171_735)}),
        ("gazelle", {299: (201, 140_596), 60: (3_991, 489_206), 39: (69_369, 3_228_470)}),
        ("sepsis", {525: (814, 509_547)}),
    ],
)
def test_counts_and_supports_equal_those_of_spmf(real_data, name, answers):
    sequences = read_sequences(real_data, name)
    for min_support, answer in answers.items():
        table = prefixspan(sequences, min_support)
        assert (len(table), table["support"].sum()) == answer
    sample = table[:: len(table) // 200]
    assert count_support(sequences, sample["pattern"]).tolist() == sample["support"].tolist()
