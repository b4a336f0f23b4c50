"""The obvious way to run a model from Python, with its own rendering and packing: a check and a yardstick for Go.

usage: plain_loop.py MODEL ROWS.jsonl [--ids]

For each row it prints one line of JSON: the uncalibrated probabilities of the q8 variant, or the token ids.
"""

import json
import os
import sys
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

model = Path(sys.argv[1])
tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
tokenizer.encode_special_tokens = True
session = onnxruntime.InferenceSession(model / "model-q8.onnx")


def items_of(question):
    criteria = question.get("criteria") or {}
    if question["type"] == "choice":
        return [("[O]", f"{label}: {text}" if text and text != label else label) for label, text in criteria.items()]
    if question["type"] == "score":
        return [("[L]", text) for text in criteria]
    return [("[T]", criteria.get("true") or "yes"), ("[F]", criteria.get("false") or "no")]


def encode(text):
    return tokenizer.encode(text, add_special_tokens=False).ids


def pack(row):
    """Rows of (id, position, question, item), and for each type the marker indices of its questions."""
    state = [tokenizer.token_to_id("[CLS]")]
    for key, value in row["state"].items():
        text = "\n".join(value) if isinstance(value, list) else value.strip()
        state += [*encode(f"{key}: {text}"), tokenizer.token_to_id("[SEP]")]
    tokens = [(token, position, -1, -1) for position, token in enumerate(state)]
    markers = {"choice": [], "score": [], "noul": []}
    for group, question in enumerate(row["questions"].values()):
        indices, start = [], len(state)
        for item, (marker, text) in enumerate([("[Q]", question["instructions"]), *items_of(question)], start=-1):
            indices.append(len(tokens))
            ids = [tokenizer.token_to_id(marker), *encode(text)]
            tokens += [(token, start + offset, group, item) for offset, token in enumerate(ids)]
            start += len(ids) if item == -1 else 0
        markers[question["type"]].append(indices)
    return np.array(tokens), markers


def answer(row):
    tokens, markers = pack(row)
    inputs = dict(zip(["input_ids", "position_ids", "q_group", "i_group"], tokens.T[:, None], strict=True))
    for kind, questions in markers.items():
        width = max(map(len, questions), default=3)
        padded = np.array([indices + [0] * (width - len(indices)) for indices in questions or [[0]]])
        inputs[f"{kind}_q"] = padded[:, 0]
        if kind == "noul":
            inputs["noul_t"], inputs["noul_f"] = padded[:, 1], padded[:, 2]
        else:
            inputs[f"{kind}_items"] = padded[:, 1:]
    outputs = dict(zip(markers, map(iter, session.run([f"{kind}_logits" for kind in markers], inputs)), strict=True))
    for question in row["questions"].values():
        logits = next(outputs[question["type"]])
        odds = np.exp([logits, 0] if question["type"] == "noul" else logits[: len(question["criteria"])])
        yield (odds / odds.sum()).tolist()


with Path(sys.argv[2]).open(encoding="utf-8") as lines:
    for row in map(json.loads, lines):
        print(json.dumps(pack(row)[0][:, 0].tolist() if "--ids" in sys.argv else list(answer(row))))
