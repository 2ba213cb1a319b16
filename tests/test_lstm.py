import numpy as np
import pytest

from helpers.represent import lstm, network
from helpers.represent.lstm import NoteLSTM
from helpers.represent.pooling import Sequences


def rising_or_falling(size, seed):
    """Stays whose class is whether their first note's first number is below their last's."""
    random = np.random.default_rng(seed)
    counts = random.integers(2, 7, size)
    stays = Sequences.end_to_end(random.normal(size=(counts.sum(), 4)).astype("f4"), counts)
    classes = random.integers(2, size=size)
    stays.vectors[stays.starts] += np.where(classes, -2, 2)[:, None]
    stays.vectors[stays.starts + counts - 1] += np.where(classes, 2, -2)[:, None]
    return stays, classes


def fit(seed=0, **options):
    model = NoteLSTM(**{"units": 8, "dense": 4, "epochs": 12, "seed": seed} | options)
    return model.fit(*rising_or_falling(300, 1), rising_or_falling(50, 2))


@pytest.fixture(scope="module")
def model():
    return fit()


def test_learns_what_only_order_carries(model):
    stays, classes = rising_or_falling(100, 3)
    assert (model.predict_proba(stays).argmax(axis=1) == classes).mean() > 0.9


def test_padding_and_batch_mates_never_change_a_prediction(model, monkeypatch):
    stays, _ = rising_or_falling(40, 4)
    together = model.predict_proba(stays)
    np.testing.assert_allclose(model.predict_proba(stays[np.array([7])])[0], together[7], atol=1e-6)
    monkeypatch.setattr(lstm, "_SHORTEST_PADDING", 24)
    np.testing.assert_allclose(model.predict_proba(stays), together, atol=1e-6)


def test_a_note_of_zeros_is_read_and_is_not_padding(model):
    note = np.ones(4)
    for blank in (np.zeros(4), model.mean_):  # zero before, and zero after, standardising
        rows = np.array([blank, note, blank, -note, note, -note], "f4")
        chances = model.predict_proba(Sequences.end_to_end(rows, np.array([1, 3, 2])))
        assert np.isfinite(chances).all()
        assert abs(chances[1] - chances[2]).max() > 1e-4


def test_a_fit_depends_on_its_seed_and_not_on_earlier_fits(model):
    other, again = fit(seed=1), fit()
    assert all(map(np.array_equal, again.weights_, model.weights_))
    assert not np.array_equal(other.weights_[0], model.weights_[0])


def test_the_best_epoch_is_kept_and_training_stops_after_it():
    stays, classes = rising_or_falling(50, 2)
    opposite = stays, 1 - classes  # so that learning makes the development loss worse

    def train(patience):
        model = NoteLSTM(8, 4, epochs=10, patience=patience)
        return model.fit(*rising_or_falling(300, 1), opposite)

    stopped, whole = train(2), train(None)
    assert len(whole.history_) == 10
    assert len(stopped.history_) == stopped.best_epoch_ + 2 < 10
    loss = -np.log(whole.predict_proba(stays)[np.arange(50), opposite[1]]).mean()
    assert loss == pytest.approx(whole.history_["development"].min(), rel=1e-5)


@pytest.mark.filterwarnings("ignore:.*does not support masking")
def test_the_papers_network_has_its_layers():
    papers = network.build(900, 256, 128, 5, seed=0)
    recurrent = 2 * 4 * 256 * (900 + 256 + 1)
    assert papers.count_params() == recurrent + (512 + 1) * 128 + (128 + 1) * 5


def test_the_chances_of_a_tasks_own_classes_add_up_to_one(model):
    chances = model.predict_proba(rising_or_falling(9, 5)[0])
    assert chances.shape == (9, 2) and np.allclose(chances.sum(axis=1), 1)
