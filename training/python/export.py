"""Writes a trained encoder as a GenClass model directory, with float and 8-bit weights."""

import contextlib
import hashlib
import json
import logging
import tempfile
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization.matmul_nbits_quantizer import DefaultWeightOnlyQuantConfig, MatMulNBitsQuantizer
from tokenizers import Tokenizer
from torch import Tensor, nn

from data import MARKERS
from model import WINDOW, Encoder, Tokens

MAX_LEN = 2048
MARKER_INPUTS = ("choice_q", "choice_items", "score_q", "score_items", "noul_q", "noul_t", "noul_f")
OUTPUTS = ("choice_logits", "score_logits", "noul_logits")


class Request(nn.Module):
    """The encoder behind the tensors of one request."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, inputs: list[Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        """The logits of the choice, score and noul questions."""
        tokens = Tokens(*inputs[:4])
        choice_q, choice_items, score_q, score_items, noul_q, noul_t, noul_f = inputs[4:]
        hidden = self.encoder.encode(tokens)
        choice, score, noul = (
            self.encoder.read(tokens, hidden, torch.cat([q[:, None], items], dim=1)[None])[0, :, :, head]
            for head, (q, items) in enumerate(
                [(choice_q, choice_items), (score_q, score_items), (noul_q, torch.stack([noul_t, noul_f], dim=1))]
            )
        )
        return choice, score, noul[:, 0] - noul[:, 1]


def to_onnx(encoder: Encoder) -> onnx.ModelProto:
    """The float graph."""
    axes = [("", "L")] * 4 + [("G",), ("G", "K"), ("S",), ("S", "K2"), ("M",), ("M",), ("M",)]
    # Sizes that differ from 1 and from each other, so that tracing ties none of them down.
    sizes = {"": 1, "L": 41, "G": 2, "K": 5, "S": 3, "K2": 6, "M": 7}
    with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(None):
        program = torch.onnx.export(
            Request(encoder).cpu().eval(),
            ([torch.zeros([sizes[axis] for axis in shape], dtype=torch.long) for shape in axes],),
            input_names=[*Tokens._fields, *MARKER_INPUTS],
            output_names=OUTPUTS,
            dynamic_shapes=([{i: axis for i, axis in enumerate(shape) if axis} for shape in axes],),
            opset_version=18,
            dynamo=True,
            verbose=False,
        )
    assert program is not None
    graph = program.model_proto
    for node in graph.graph.node:
        del node.metadata_props[:]  # Stack traces, with the paths of this machine.
    return graph


def quantize(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Turn each weight matrix of the graph into 8 bits, in place."""
    quantizer = MatMulNBitsQuantizer(
        graph, bits=8, algo_config=DefaultWeightOnlyQuantConfig(block_size=32, is_symmetric=True, bits=8)
    )
    quantizer.process()
    return quantizer.model.model


def export(encoder: Encoder, tokenizer: Tokenizer, notes: dict[str, Any], out: Path) -> None:
    """Write the directory, which appears only once it is complete. The notes go into meta.json."""
    logging.disable(logging.WARNING)  # The exporter and the quantizer log every node.
    meta = {
        "max_len": MAX_LEN,
        "markers": {marker: tokenizer.token_to_id(marker) for marker in MARKERS},
        "cls_id": tokenizer.token_to_id("[CLS]"),
        "sep_id": tokenizer.token_to_id("[SEP]"),
        "pad_id": tokenizer.token_to_id("[PAD]"),
        "inputs": [*Tokens._fields, *MARKER_INPUTS],
        "outputs": OUTPUTS,
        "window": WINDOW,
        "hidden_size": encoder.embedding.embedding_dim,
        "vocab_size": encoder.embedding.num_embeddings,
        **notes,
    }
    graph = to_onnx(encoder)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=f".{out.name}-") as scratch:
        staged = Path(scratch, out.name)
        staged.mkdir()

        def write(name: str, content: bytes) -> dict[str, Any]:
            (staged / name).write_bytes(content)
            return {"file": name, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}

        def write_json(name: str, value: object) -> dict[str, Any]:
            return write(name, f"{json.dumps(value, indent=2)}\n".encode())

        card = {
            "format": "genclass-runtime-model/1",
            "name": out.name,
            "variants": {
                "fp32": write("model-fp32.onnx", graph.SerializeToString()),
                "q8": write("model-q8.onnx", quantize(graph).SerializeToString()),
            },
            "files": {
                "tokenizer": write("tokenizer.json", tokenizer.to_str().encode()),
                "calibration": write_json("calibration.json", {"noul": 1, "choice": 1, "score": 1}),
                "meta": write_json("meta.json", meta),
            },
        }
        write_json("model.json", card)
        staged.replace(out)
