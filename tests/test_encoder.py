import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from helpers.errors import NoteprobeError
from helpers.represent import encoder
from helpers.represent.encoder import EncoderFiles, encode_notes, hash_encoder, locate_encoder

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
SHORT = "The patient has a high fever and a cough."
LONG = "Hepatosplenomegaly was noted, and she slept quite well overnight today. " * 300

# Runs some code, stopping and reporting any use of a socket.
OFFLINE = """
import sys
seen = []
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        seen.append(event)
        raise OSError("no network")
sys.addaudithook(watch)
from helpers import NoteprobeError
from helpers.represent.encoder import *
assert "torch" not in sys.modules
try:
    files = EncoderFiles(locate_encoder({name!r}, download={download}), "")
    print(encode_notes(["Fever.", "cough " * 600], files).shape)
except NoteprobeError as error:
    print(error)
assert not seen, seen
"""


def offline(download=False, **env):
    code = OFFLINE.format(name=MODEL, download=download)
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, env=os.environ | env
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.fixture(scope="module")
def library():
    return pytest.importorskip("sentence_transformers")


@pytest.fixture(scope="module")
def files(library):
    folder = locate_encoder(MODEL, download=True)
    return EncoderFiles(folder, hash_encoder(folder))


@pytest.fixture(scope="module")
def model(library, files):
    return library.SentenceTransformer(str(files.path), local_files_only=True)


@pytest.fixture
def copy(files, tmp_path):
    return shutil.copytree(files.path, tmp_path / "model")


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(NoteprobeError, match=r'pip install "\.\[encoder\]"'):
        locate_encoder(MODEL, download=False)
    with pytest.raises(NoteprobeError, match=r'pip install "\.\[encoder\]"'):
        encode_notes([SHORT], EncoderFiles(Path(), ""))


def test_a_model_is_known_by_its_content(tmp_path):
    one, two = tmp_path / "one", tmp_path / "two"
    (one / "1_Pooling").mkdir(parents=True)
    (one / "1_Pooling" / "config.json").write_text("mean")
    shutil.copytree(one, two)
    (two / ".gitattributes").touch()
    assert repr(EncoderFiles(one, hash_encoder(one))) == repr(EncoderFiles(two, hash_encoder(two)))
    (two / "1_Pooling" / "config.json").write_text("max")
    assert hash_encoder(one) != hash_encoder(two)


def test_one_copy_of_the_weights_is_fetched_and_last():
    needed = ["config.json", "1_Pooling/config.json", "vocab.txt", "2_Dense/pytorch_model.bin"]
    others = ["onnx/model.onnx", "onnx/config.json", "openvino/openvino_model.bin", "tf_model.h5"]
    listed = ["pytorch_model.bin", *needed, *others, "train_script.py"]
    assert encoder._needed(listed) == [*needed, "pytorch_model.bin"]
    assert encoder._needed(["model.safetensors", *listed]) == [*needed, "model.safetensors"]
    assert encoder._needed(["config.json", *others]) == []


@pytest.mark.slow
def test_a_short_note_has_the_librarys_own_vector(files, model):
    texts = [SHORT, "fever " * 253 + "rash"]  # the second just fills the window
    vectors = encode_notes(texts, files)
    assert vectors.dtype == np.float32
    np.testing.assert_allclose(vectors, model.encode(texts), atol=1e-6)


@pytest.mark.slow
def test_the_last_word_of_a_long_note_counts(files):
    assert len(LONG.split()) == 3000
    vectors = encode_notes([LONG + "sepsis", LONG + "fracture"], files)
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-6)
    assert np.linalg.norm(vectors[0] - vectors[1]) > 1e-3


@pytest.mark.slow
def test_chunks_hold_every_token_and_count_by_their_length(files, model):
    text = LONG[:1500] + " Sepsis."
    chunks, lengths = zip(*encoder._chunks(text, model.tokenizer, 254), strict=True)
    tokens = [model.tokenizer.tokenize(chunk) for chunk in chunks]
    assert [token for chunk in tokens for token in chunk] == model.tokenizer.tokenize(text)
    assert list(lengths) == [len(chunk) for chunk in tokens]
    assert len(chunks) > 1 and max(lengths) <= 254
    mean = np.average(model.encode(list(chunks)), axis=0, weights=lengths)
    np.testing.assert_allclose(
        encode_notes([text], files)[0], mean / np.linalg.norm(mean), atol=1e-6
    )


@pytest.mark.slow
def test_paraphrases_are_nearer_than_strangers(files):
    note, paraphrase, stranger = encode_notes(
        [SHORT, "She is febrile and coughing.", "Left ankle fracture after a fall."], files
    )
    assert note @ paraphrase > note @ stranger + 0.2


@pytest.mark.slow
def test_blank_notes_are_zeros_and_repeats_are_encoded_once(files, library, monkeypatch):
    seen, encode = [], library.SentenceTransformer.encode

    def record(self, texts, **options):
        seen.extend(texts)
        return encode(self, texts, **options)

    monkeypatch.setattr(library.SentenceTransformer, "encode", record)
    vectors = encode_notes(iter([SHORT, "", " \n", "\x00", "Rash."] * 200), files)
    assert seen == [SHORT, "Rash."]
    assert vectors[:5].any(axis=1).tolist() == [True, False, False, False, True]
    np.testing.assert_array_equal(vectors, np.tile(vectors[:5], (200, 1)))
    assert encode_notes([], files).shape == (0, 384)


@pytest.mark.slow
@pytest.mark.parametrize("download", [False, True])
def test_a_model_on_disk_is_used_silently_and_with_no_connection(files, download):
    assert offline(download) == "(2, 384)\n"


@pytest.mark.slow
def test_a_model_not_on_disk_is_refused_with_no_connection(library, tmp_path):
    assert "Fetch it beforehand" in offline(HF_HUB_CACHE=str(tmp_path))


@pytest.mark.slow
def test_an_unknown_name_is_explained(library, monkeypatch, tmp_path):
    def refuse(name):
        raise OSError("404")

    monkeypatch.setattr("huggingface_hub.list_repo_files", refuse)
    with pytest.raises(NoteprobeError, match="could not be fetched"):
        locate_encoder("nobody/nothing", download=True)
    with pytest.raises(NoteprobeError, match="neither a folder nor"):
        locate_encoder(str(tmp_path / "absent"), download=True)


@pytest.mark.slow
def test_a_folder_that_is_no_model_is_explained(files, copy):
    assert locate_encoder(str(copy), download=False) == copy
    assert hash_encoder(copy) == files.sha256
    (copy / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(NoteprobeError, match="damaged"):
        encode_notes([SHORT], EncoderFiles(copy, ""))
    for part, names in {
        "vocabulary": ["tokenizer.json", "vocab.txt"],
        "weights": ["model.safetensors"],
        "config": ["config.json"],
    }.items():
        for name in names:
            (copy / name).unlink()
        with pytest.raises(NoteprobeError, match=f"has no {part}"):
            locate_encoder(str(copy), download=False)


@pytest.mark.slow
def test_a_models_own_code_is_not_run(copy):
    (copy / "custom.py").write_text(f"open({str(copy / 'ran')!r}, 'w').close()")
    layer = {"idx": 0, "name": "0", "path": "", "type": "custom.Layer"}
    (copy / "modules.json").write_text(json.dumps([layer]))
    with pytest.raises(NoteprobeError, match="code of its own"):
        encode_notes([SHORT], EncoderFiles(copy, ""))
    assert not (copy / "ran").exists()
