"""A training loop that reads the simulator's Arrow stream, with no dataset on disk.

The model scores each offered action from the words of the state, and learns from the soft
action labels. It needs pyarrow and PyTorch. Arguments go to `genclass-sim stream`:

    python examples/python-training/loop.py --rows 20k --seed 7
"""

import json
import re
import subprocess
import sys
import zlib
from collections.abc import Iterator

import pyarrow as pa
import torch

BUCKETS = 1 << 18


def batches(flags: list[str]) -> Iterator[pa.RecordBatch]:
    """Yields batches as the simulator makes them, and fails if it does."""
    command = ["genclass-sim", "stream", "--format", "arrow", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as simulator:
        yield from pa.ipc.open_stream(simulator.stdout)
    if simulator.returncode != 0:
        raise subprocess.CalledProcessError(simulator.returncode, command)


def row_loss(model: torch.nn.Module, row: dict[str, str]) -> torch.Tensor:
    # json.loads keeps the order of the options, which is the order of the logits.
    actions = list(json.loads(row["questions"])["action"]["criteria"])
    label = json.loads(row["labels"])["action"]["dist"]
    words = sorted(set(re.findall(r"[A-Za-z]+", row["state"])))
    features = [[zlib.crc32(f"{action} {word}".encode()) % BUCKETS for word in words] for action in actions]
    logits = model(torch.tensor(features)).squeeze(1)
    return torch.nn.functional.cross_entropy(logits, torch.tensor([float(label.get(a, 0)) for a in actions]))


def main() -> None:
    model = torch.nn.EmbeddingBag(BUCKETS, 1, mode="sum", sparse=True)
    torch.nn.init.zeros_(model.weight)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    seen = 0
    for batch in batches(sys.argv[1:] or ["--rows", "20k"]):
        rows = [row for row in batch.to_pylist() if row["split"] == "train" and row["best"] is not None]
        if not rows:
            continue
        loss = torch.stack([row_loss(model, row) for row in rows]).mean()
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()
        seen += len(rows)
        print(f"rows {seen} loss {loss.item():.3f}")


if __name__ == "__main__":
    main()
