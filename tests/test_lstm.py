import numpy as np
import pytest

from helpers.represent import network
from helpers.represent.lstm import NoteLSTM
from helpers.represent.packing import Grid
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
    monkeypatch.setattr(model, "grid_", Grid(steps=24, rows=3))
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
    assert all(map(np.array_equal, again.weights_, model.weights_, strict=True))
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
@pytest.mark.parametrize("grid", [Grid(12, 12), Grid(6, 32), Grid(1, 32)])  # a stay may fill a row
def test_training_equals_that_of_keras_own_lstm_on_padded_stays(model, grid):
    from keras import Input, Model, layers

    stays, classes = rising_or_falling(32, 6)
    stays = Sequences(stays.vectors, stays.starts, stays.counts.clip(max=grid.steps))
    ours = network.build(4, 8, 4, 2, seed=3)
    seeds = [layer.dropout.seed for layer in ours.layers if isinstance(layer, network.PackedLSTM)]
    forward = layers.LSTM(8, dropout=0.5, seed=seeds[0])
    backward = layers.LSTM(8, dropout=0.5, seed=seeds[1], go_backwards=True)
    inputs = Input((6, 4)), Input((6,), dtype="bool")
    state = layers.Bidirectional(forward, backward_layer=backward)(inputs[0], mask=inputs[1])
    hidden = layers.Dropout(0.5, seed=ours.layers[-2].seed)(layers.Dense(4, "tanh")(state))
    plain = Model(inputs, layers.Dense(2, "softmax")(hidden))
    plain.set_weights(ours.get_weights())

    mask = np.arange(6) < stays.counts[:, None]
    padded = np.zeros((32, 6, 4), "f4")
    padded[mask] = (stays.vectors[stays.rows] - model.mean_) / model.scale_
    [batch] = grid.pack(stays.counts, np.arange(32))
    for each, given in ((ours, model._laid(stays, batch, grid)), (plain, (padded, mask))):
        each.compile("adam", "sparse_categorical_crossentropy")
        for _ in range(20):
            each.train_on_batch(given, classes)
    for mine, theirs in zip(ours.get_weights(), plain.get_weights(), strict=True):
        np.testing.assert_allclose(mine, theirs, atol=1e-5)


@pytest.mark.parametrize("longest", [1, 2, 24, 100])
def test_packing_places_every_stay_once_and_wastes_little(longest):
    random = np.random.default_rng(longest)
    counts = np.minimum(random.geometric(0.1, 2000), longest)
    grid = Grid.suited_to(counts)
    batches = list(grid.pack(counts, random.permutation(2000)))
    assert sorted(np.concatenate([batch.stays for batch in batches])) == list(range(2000))
    for batch in batches:
        taken = np.zeros((grid.rows, grid.steps), int)
        for stay, row, step in zip(batch.stays, batch.rows, batch.steps, strict=True):
            taken[row, step + np.arange(counts[stay])] += 1
        assert taken.max() == 1 and len(batch.stays) <= 32
    assert 2000 / len(batches) > 29


def test_the_papers_network_has_its_layers():
    papers = network.build(900, 256, 128, 5, seed=0)
    recurrent = 2 * 4 * 256 * (900 + 256 + 1)
    assert papers.count_params() == recurrent + (512 + 1) * 128 + (128 + 1) * 5


def test_the_chances_of_a_tasks_own_classes_add_up_to_one(model):
    chances = model.predict_proba(rising_or_falling(9, 5)[0])
    assert chances.shape == (9, 2) and np.allclose(chances.sum(axis=1), 1)
