"""Prints PyTorch's probabilities for each packed row on standard input, as one line of JSON.

usage: pytorch_answers.py WORK, with training/python on PYTHONPATH

It trains again from scratch with the settings in WORK, and fails unless that gives the checkpoint's weights.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

import pyarrow as pa
import torch

from data import Source, collate
from model import Encoder, Shape
from train import fit, prepare

work = Path(sys.argv[1])
run = json.loads((work / "run.json").read_text())
tokenizer, train, dev = prepare(Source("unused", work), work, run["vocab"])
torch.manual_seed(run["seed"])
encoder = Encoder(Shape(tokenizer.get_vocab_size(), run["width"], run["layers"]))
with tempfile.TemporaryDirectory() as fresh:
    fit(encoder, train, dev[:0], argparse.Namespace(**run, work=Path(fresh), device="cpu", checkpoint_every=1000))
trained = torch.load(work / "checkpoint.pt")["encoder"]
torch.testing.assert_close(encoder.state_dict(), trained)
encoder.load_state_dict(trained)

table = pa.ipc.open_stream(sys.stdin.buffer).read_all()
for start in range(0, len(table), 4):  # In batches, so that padding is checked too.
    rows = table.slice(start, 4).to_pylist()
    batch = collate(table, list(range(start, start + len(rows))), torch.device("cpu"))
    with torch.no_grad():
        probabilities = encoder(batch.tokens, batch.markers, batch.types).softmax(-1).tolist()
    for row, answers in zip(rows, probabilities, strict=True):
        print(json.dumps([answers[i][: len(q["items"])] for i, q in enumerate(row["questions"])]))
