"""Text and tensors from `genclass-sim pack`, which is the only code that renders or packs a row."""

import itertools
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import torch
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from model import QUESTION_TYPES, Tokens

MARKERS = ("[Q]", "[O]", "[L]", "[T]", "[F]")
TOKENIZER_ROWS = 20_000
PADDING = -2  # A group of its own, which no real token sees.


@dataclass(frozen=True)
class Source:
    """A dataset, and the program that reads it."""

    program: str
    data: Path

    def pack(self, path: Path, *flags: str) -> pa.Table:
        """Run `pack` into path, unless an earlier run did, and map the result into memory."""
        if not path.exists():
            partial = path.with_suffix(".partial")
            with partial.open("wb") as out:
                subprocess.run([self.program, "pack", "--data", self.data, *flags], stdout=out, check=True)
            partial.replace(path)
        return pa.ipc.open_stream(pa.memory_map(str(path))).read_all()


def train_tokenizer(text: pa.Table, vocab: int) -> Tokenizer:
    """A byte-level BPE of at most vocab tokens, the markers among them."""
    tokenizer = Tokenizer(models.BPE())
    tokenizer.normalizer = normalizers.NFC()
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=vocab,
        special_tokens=["[PAD]", "[CLS]", "[SEP]", *MARKERS],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator(pc.list_flatten(text["text"]).to_pylist(), trainer)
    return tokenizer


@dataclass(frozen=True)
class Batch:
    """Rows padded to one length. A question without a label, or one that is only padding, has targets of zero."""

    tokens: Tokens
    markers: Tensor
    types: Tensor
    targets: Tensor


def collate(table: pa.Table, indices: list[int], device: torch.device) -> Batch:
    """Pad these rows of a packed table into tensors."""
    rows = pa.concat_tables(table.slice(index, 1) for index in indices)

    def padded(name: str) -> Tensor:
        sequences = [torch.tensor(cell.values.to_numpy(), dtype=torch.long) for cell in rows[name]]
        return pad_sequence(sequences, batch_first=True, padding_value=PADDING if name == "q_group" else 0).to(device)

    asked = rows["questions"].to_pylist()
    shape = (len(asked), max(map(len, asked)), max(len(q["items"]) for questions in asked for q in questions))
    markers = np.zeros((*shape[:2], 1 + shape[2]), dtype=np.int64)
    types = np.zeros(shape[:2], dtype=np.int64)
    targets = np.zeros(shape, dtype=np.float32)
    for row, questions in enumerate(asked):
        for slot, question in enumerate(questions):
            count = len(question["items"])
            markers[row, slot, : 1 + count] = [question["marker"], *question["items"]]
            types[row, slot] = QUESTION_TYPES.index(question["type"])
            targets[row, slot, :count] = question["target"] or 0
    tokens = Tokens(*map(padded, Tokens._fields))
    return Batch(tokens, *(torch.from_numpy(array).to(device) for array in (markers, types, targets)))


def shuffled(table: pa.Table, size: int, seed: int) -> Iterator[list[int]]:
    """Endless batches of rows of about equal length, in an order that the seed fixes so that a run can resume."""
    lengths = pc.list_value_length(table["input_ids"]).to_numpy()
    for epoch in itertools.count():
        random = np.random.default_rng([seed, epoch])
        # The noise keeps batches from being the same in every epoch.
        order = np.argsort(lengths * random.uniform(0.95, 1.05, len(lengths)))
        for start in random.permutation(range(0, len(order), size)):
            yield order[start : start + size].tolist()
