"""A pretrained sentence encoder, run on this computer. It needs the ``encoder`` extra."""

import hashlib
import logging
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatch
from importlib.util import find_spec
from itertools import islice
from operator import length_hint
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers.errors import NoteprobeError
from helpers.progress import meter

_NOTES_AT_ONCE = 256
_CHUNKS_AT_ONCE = 8  # on a CPU, larger batches lose time to padding
_SLACK = 4  # a chunk may take a token or two more when read alone than it did in its note
_WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")  # the first is preferred
_VOCABULARIES = ("tokenizer.json", "vocab.*", "*.model")
_SETTINGS = ("*.json", "*.txt", "*.model")


@dataclass(frozen=True)
class EncoderFiles:
    """A model's folder, which a cache knows by its content and not by its path."""

    path: Path = field(repr=False)
    sha256: str


def locate_encoder(name: str, *, download: bool) -> Path:
    """Return the folder that holds a model.

    Parameters
    ----------
    name : str
        A folder, or a model's full name on Hugging Face.
    download : bool
        Whether to fetch a model that is not on disk. Nothing else makes a connection.
    """
    _require_extra()
    folder = Path(name).expanduser()
    if not folder.is_dir():
        cached = _cached(name)
        if cached and not _lacks(cached):
            return cached
        if not download:
            raise NoteprobeError(
                f'The encoder "{name}" is not on this computer, and nothing is downloaded while '
                "restricted data is in use. Fetch it beforehand with\n"
                '  python -c "from helpers.represent.encoder import locate_encoder; '
                f"print(locate_encoder('{name}', download=True))\"\n"
                "or give a folder that holds a copy of its files."
            )
        folder = _download(name)
    if lacking := _lacks(folder):
        raise NoteprobeError(
            f'"{name}" is not a sentence encoder: it has no {lacking}. Give the name or folder '
            "of a sentence-transformers model."
        )
    return folder.absolute()


def hash_encoder(folder: Path) -> str:
    """Hash the names and content of a model's files, leaving out hidden ones such as git's."""
    total = hashlib.sha256()
    for name in sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*")):
        if (folder / name).is_file() and "/." not in f"/{name}":
            with (folder / name).open("rb") as file:
                total.update(name.encode() + b"\0" + hashlib.file_digest(file, "sha256").digest())
    return total.hexdigest()


def encode_notes(texts: Iterable[str], files: EncoderFiles) -> NDArray[np.float32]:
    """Turn each note into a unit vector, making no connection.

    A note longer than the model's window is cut between words into chunks that fit, and their
    vectors are averaged by their numbers of tokens. Identical notes are encoded once.

    Parameters
    ----------
    texts : iterable of str
        Read once, a few hundred at a time.
    files : EncoderFiles

    Returns
    -------
    ndarray
        Notes by dimensions. A blank note's row is zeros.
    """
    _require_extra()
    first_rows: dict[bytes, int] = {}
    repeats: dict[int, int] = {}
    buffer = bytearray()  # grows in place, where joining blocks would hold the result twice
    notes = enumerate(texts)
    with _quiet():
        model = _load(files.path)
        while block := dict(islice(notes, _NOTES_AT_ONCE)):
            for row, text in block.items():
                first = first_rows.setdefault(hashlib.sha256(text.encode()).digest(), row)
                if first != row:
                    repeats[row], block[row] = first, ""
            buffer += _encode_block(model, list(block.values())).tobytes()
            meter().report((row + 1) / max(length_hint(texts), row + 1))
    vectors = np.frombuffer(buffer, np.float32).reshape(-1, model.get_embedding_dimension())
    for row, first in repeats.items():
        vectors[row] = vectors[first]
    return vectors


def _require_extra() -> None:
    if find_spec("sentence_transformers") is None:
        raise NoteprobeError(
            "The sentence encoder is an optional extra. In the project's folder, run: "
            'pip install ".[encoder]". Elsewhere: pip install "sentence-transformers>=6"'
        )


def _cached(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError

    try:
        config = try_to_load_from_cache(name, "config.json")
    except HFValidationError:
        raise NoteprobeError(
            f'The encoder "{name}" is neither a folder nor the name of a model, such as '
            "sentence-transformers/all-MiniLM-L6-v2."
        ) from None
    return Path(config).parent if isinstance(config, str) else None


def _lacks(folder: Path) -> str | None:
    # Given no vocabulary, the library would read every word as unknown and not complain.
    parts = {"config.json": ("config.json",), "weights": _WEIGHTS, "vocabulary": _VOCABULARIES}
    for part, patterns in parts.items():
        if not any(any(folder.glob(pattern)) for pattern in patterns):
            return part
    return None


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download, list_repo_files

    try:
        with _quiet():
            paths = [hf_hub_download(name, file) for file in _needed(list_repo_files(name))]
    except Exception as error:  # the client's errors share no base, and vary with its version
        raise NoteprobeError(
            f'The encoder "{name}" is not a folder, and could not be fetched from Hugging Face '
            f"({type(error).__name__}). Check the connection, and that the name is whole, as in "
            "sentence-transformers/all-MiniLM-L6-v2."
        ) from error
    if not paths:
        raise NoteprobeError(f'"{name}" is not a sentence encoder: it has no PyTorch weights.')
    return Path(paths[-1]).parent


def _needed(files: Sequence[str]) -> list[str]:
    """Choose a model's files, or none if it has no weights.

    The main weights come last, so that an interrupted download is not taken for a model.
    """
    weights: dict[str, list[str]] = {}
    settings = []
    for file in files:
        folder, _, base = file.rpartition("/")
        if folder and not fnmatch(folder, "[0-9]_*"):  # layers are in 1_Pooling, 2_Dense, ...
            continue
        if any(fnmatch(base, pattern) for pattern in _SETTINGS):
            settings.append(file)
        elif any(fnmatch(base, pattern) for pattern in _WEIGHTS):
            weights.setdefault(folder, []).append(file)
    if "" not in weights:
        return []
    for _, copies in sorted(weights.items(), reverse=True):
        settings += [file for file in copies if file.endswith(".safetensors")] or copies
    return settings


@contextmanager
def _quiet() -> Iterator[None]:
    """Silence the libraries' logs, warnings and progress bars for a while."""
    from transformers.utils import logging as bars

    with ExitStack() as stack, warnings.catch_warnings(action="ignore"):
        for library in ("huggingface_hub", "sentence_transformers", "transformers"):
            logger = logging.getLogger(library)
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)
        if bars.is_progress_bar_enabled():
            stack.callback(bars.enable_progress_bar)
            bars.disable_progress_bar()
        yield


def _load(folder: Path) -> Any:
    from sentence_transformers import SentenceTransformer

    try:
        # Without local_files_only, even a folder is looked up on the hub for its model card.
        model = SentenceTransformer(
            str(folder.resolve(strict=True)),
            local_files_only=True,
            trust_remote_code=False,
            model_kwargs={"dtype": "float32"},
        )
    except Exception as error:  # each file format's reader has errors of its own
        raise NoteprobeError(
            f"Cannot load the encoder in {folder} ({type(error).__name__}). Its files are "
            "damaged, or it needs code of its own, which is never run. Fetch it again, or choose "
            "another model."
        ) from error
    # A model that also takes media would fetch a note that is the address of a picture.
    takes_media = {"image", "audio", "video"} & set(model.modalities)
    if takes_media or not getattr(model.tokenizer, "is_fast", False):
        raise NoteprobeError(
            f"The encoder in {folder} is not a transformer for text alone with a fast tokenizer. "
            "Choose another model."
        )
    return model


def _encode_block(model: Any, texts: Sequence[str]) -> NDArray[np.float32]:
    sums = np.zeros((len(texts), model.get_embedding_dimension()), np.float32)
    prompt = model.prompts.get(model.default_prompt_name) or ""
    room = model.max_seq_length - len(model.tokenizer(prompt)["input_ids"])
    chunks = [
        (row, chunk, length)
        for row, text in enumerate(texts)
        if text.strip()
        for chunk, length in _chunks(text, model.tokenizer, room)
    ]
    if chunks:
        rows, pieces, lengths = map(list, zip(*chunks, strict=True))
        vectors = model.encode(
            pieces, batch_size=_CHUNKS_AT_ONCE, normalize_embeddings=True, show_progress_bar=False
        )
        np.add.at(sums, rows, vectors * np.array(lengths, np.float32)[:, None])
    norms = np.linalg.norm(sums, axis=1, keepdims=True)
    sums /= np.where(norms > 0, norms, 1)
    return sums


def _chunks(text: str, tokenizer: Any, room: int) -> Iterator[tuple[str, int]]:
    """Cut a note into pieces of at most `room` tokens, each with its number of tokens."""
    tokens = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
    spans, words = tokens["offset_mapping"], tokens.word_ids()
    start = position = 0
    while len(spans) - start > room - (_SLACK if start else 0):
        limit = start + max(1, room - _SLACK)
        end = next((at for at in range(limit, start, -1) if words[at] != words[at - 1]), limit)
        yield text[position : spans[end - 1][1]], end - start
        start, position = end, spans[end - 1][1]
    if spans:
        yield text[position:], len(spans) - start
