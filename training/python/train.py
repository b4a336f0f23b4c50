"""Train a GenClass model on a dataset and export it. Run again, it resumes.

example: python training/python/train.py --data data --out model
"""

import argparse
import hashlib
import itertools
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import pyarrow as pa
import torch
from tokenizers import Tokenizer
from torch import Tensor

from data import TOKENIZER_ROWS, Batch, Source, collate, shuffled, train_tokenizer
from export import MAX_LEN, export
from model import HEAD_WIDTH, Encoder, Shape

WORK_FORMAT = 1
DEV_ROWS = 512
# The flags that change the weights. A run resumes only with the same ones.
SETTINGS = ("steps", "batch", "rate", "width", "layers", "vocab", "seed")


class UserError(Exception):
    """A problem that the user can fix, reported without a traceback."""


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="a dataset directory or a row file")
    parser.add_argument("--out", type=Path, required=True, help="the model directory to make")
    parser.add_argument("--work", type=Path, help="where packed rows and the checkpoint go (default: OUT.work)")
    for flag, default, meaning in [
        ("--steps", 2000, "optimizer steps"),
        ("--batch", 16, "rows in a step"),
        ("--rate", 3e-3, "peak learning rate"),
        ("--width", 128, f"hidden size, a multiple of {HEAD_WIDTH}"),
        ("--layers", 2, "layers over all tokens"),
        ("--vocab", 4096, "most tokens in the vocabulary"),
        ("--seed", 1, "seed of the weights and the order of rows"),
        ("--checkpoint-every", 250, "steps between checkpoints"),
        ("--device", "cuda" if torch.cuda.is_available() else "cpu", "PyTorch device"),
        ("--genclass-sim", "genclass-sim", "the program that packs rows"),
    ]:
        parser.add_argument(flag, type=type(default), default=default, help=f"{meaning} (default: %(default)s)")
    args = parser.parse_args()
    for name in (*SETTINGS, "checkpoint_every"):
        if not getattr(args, name) > 0:
            parser.error(f"--{name.replace('_', '-')} must be positive")
    if args.width % HEAD_WIDTH:
        parser.error(f"--width must be a multiple of {HEAD_WIDTH}")
    args.out = args.out.resolve()
    args.work = (args.work or args.out.with_name(f"{args.out.name}.work")).resolve()
    if args.work.is_relative_to(args.out):
        parser.error("--work must lie outside --out")
    return args


def describe_run(args: argparse.Namespace) -> dict[str, Any]:
    """What meta.json records of a run: the data, its wording and labels, and the settings."""
    training = {name: getattr(args, name) for name in SETTINGS}
    if args.data.is_file():
        with args.data.open("rb") as rows:
            return {"training": {"data": hashlib.file_digest(rows, "sha256").hexdigest(), **training}}
    path = args.data / "manifest.json"
    if not path.is_file():
        raise UserError(f"{path} does not exist: name a row file, or a dataset that `generate` or `merge` finished")
    manifest = json.loads(path.read_bytes())
    return {
        "situation_version": manifest["situation_version"],
        "label_rule": manifest["recipe"]["label"],
        "training": {"data": manifest["digest"], **training},
    }


def claim(work: Path, run: dict[str, Any]) -> None:
    """Make the work directory, or check that it belongs to this run."""
    path, wanted = work / "run.json", {"format": WORK_FORMAT, **run["training"]}
    work.mkdir(parents=True, exist_ok=True)
    if not any(work.iterdir()):
        path.write_text(json.dumps(wanted))
    if not path.exists():
        raise UserError(f"{work} holds other files: choose a new --work directory")
    found = json.loads(path.read_text())
    if changed := [
        f"{name} {found.get(name)}, not {value}" for name, value in wanted.items() if found.get(name) != value
    ]:
        raise UserError(f"{work} was started with {'; '.join(changed)}: use the same, or choose a new --work directory")


def prepare(source: Source, work: Path, vocab: int) -> tuple[Tokenizer, pa.Table, pa.Table]:
    """The tokenizer and the packed train and dev rows, each made only once."""
    path = work / "tokenizer.json"
    if not path.exists():
        text = source.pack(work / "text.arrow", "--split", "train", "--text", "--rows", str(TOKENIZER_ROWS))
        if not len(text):
            raise UserError(f"{source.data} has no train rows: generate more")
        partial = path.with_suffix(".partial")
        train_tokenizer(text, vocab).save(str(partial))
        partial.replace(path)
    flags = ("--tokenizer", str(path), "--max-len", str(MAX_LEN))
    train = source.pack(work / "train.arrow", "--split", "train", *flags)
    dev = source.pack(work / "dev.arrow", "--split", "dev", "--rows", str(DEV_ROWS), *flags)
    return Tokenizer.from_file(str(path)), train, dev


def loss_of(encoder: Encoder, batch: Batch) -> Tensor:
    """Cross-entropy per labelled question. A noul is a choice between its two items."""
    device = batch.targets.device.type
    with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
        logits = encoder(batch.tokens, batch.markers, batch.types)
    return -(batch.targets * logits.log_softmax(-1)).sum() / batch.targets.sum().clamp(min=1)


@torch.no_grad()
def dev_loss(encoder: Encoder, dev: pa.Table, size: int, device: torch.device) -> float:
    """The mean loss of the dev batches, or NaN without any."""
    batches = itertools.batched(range(len(dev)), size)
    return torch.tensor([loss_of(encoder, collate(dev, list(rows), device)).item() for rows in batches]).mean().item()


def optimizers_for(encoder: Encoder, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the weight matrices, which it fits in far fewer steps, and AdamW for the rest."""
    inner = [weights for weights in encoder.parameters() if weights is not encoder.embedding.weight]
    return [
        torch.optim.Muon([w for w in inner if w.squeeze().ndim == 2], rate, 0.01, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW([w for w in inner if w.squeeze().ndim < 2], rate, (0.9, 0.98)),
        # Most tokens occur in few batches, so they need longer steps.
        torch.optim.AdamW(encoder.embedding.parameters(), 6 * rate, (0.9, 0.98)),
    ]


def fit(encoder: Encoder, train: pa.Table, dev: pa.Table, args: argparse.Namespace) -> None:
    """Train to args.steps, from the checkpoint if there is one."""
    device = torch.device(args.device)
    optimizers = optimizers_for(encoder.to(device), args.rate)
    path, done = args.work / "checkpoint.pt", 0
    if path.exists():
        checkpoint = torch.load(path, map_location=device, weights_only=True)
        encoder.load_state_dict(checkpoint["encoder"])
        for optimizer, state in zip(optimizers, checkpoint["optimizers"], strict=True):
            optimizer.load_state_dict(state)
        done = checkpoint["step"]
        print(f"resuming after step {done}", file=sys.stderr)

    losses: list[Tensor] = []
    started = time.monotonic()
    batches = itertools.islice(shuffled(train, args.batch, args.seed), done, args.steps)
    for step, rows in enumerate(batches, start=done + 1):
        loss = loss_of(encoder, collate(train, rows, device))
        encoder.zero_grad()
        loss.backward()
        if not torch.nn.utils.clip_grad_norm_(encoder.parameters(), 1).isfinite():
            raise UserError(f"training diverged at step {step}: lower --rate")
        # The rate rises over the first 5% of the steps, and falls to nothing over the last 40%.
        progress = step / (args.steps + 1)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = optimizer.defaults["lr"] * min(progress / 0.05, 1, (1 - progress) / 0.4)
            optimizer.step()
        losses.append(loss.detach())
        if step % args.checkpoint_every == 0 or step == args.steps:
            partial = path.with_suffix(".partial")
            states = [optimizer.state_dict() for optimizer in optimizers]
            torch.save({"step": step, "encoder": encoder.state_dict(), "optimizers": states}, partial)
            partial.replace(path)
            left = (time.monotonic() - started) / (step - done) * (args.steps - step)
            print(
                f"step {step} of {args.steps}: train loss {torch.stack(losses).mean():.3f},",
                f"dev loss {dev_loss(encoder, dev, args.batch, device):.3f}, {left:.0f} s left",
                file=sys.stderr,
            )
            losses.clear()


def main(args: argparse.Namespace) -> None:
    """Pack, train and export."""
    if args.out.is_file() or (args.out.is_dir() and any(args.out.iterdir())):
        raise UserError(f"{args.out} already exists: choose a new directory for the model, or remove this one")
    if not shutil.which(args.genclass_sim):
        raise UserError(f"{args.genclass_sim} was not found: put it on PATH, or name it with --genclass-sim")
    run = describe_run(args)
    claim(args.work, run)
    args.out.parent.mkdir(parents=True, exist_ok=True)
    tokenizer, train, dev = prepare(Source(args.genclass_sim, args.data), args.work, args.vocab)
    torch.manual_seed(args.seed)
    encoder = Encoder(Shape(tokenizer.get_vocab_size(), args.width, args.layers))
    weights = sum(parameter.numel() for parameter in encoder.parameters())
    print(f"training {weights:,} weights on {len(train):,} rows, on {args.device}", file=sys.stderr)
    fit(encoder, train, dev, args)
    export(encoder, tokenizer, run, args.out)
    print(f"wrote {args.out}; fit its gate with `genclass-sim calibrate`", file=sys.stderr)


if __name__ == "__main__":
    try:
        main(parse_arguments())
    except (UserError, OSError) as error:
        sys.exit(f"train.py: {error}")
    except subprocess.CalledProcessError:
        sys.exit("train.py: the rows could not be packed")
    except KeyboardInterrupt:
        sys.exit("train.py: interrupted; run the same command to resume")
