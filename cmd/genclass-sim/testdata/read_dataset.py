"""Reads a dataset with each Python tool, and compares every row with the JSONL.

Usage: read_dataset.py DIR ARROW_STREAM JSONL_ONLY_DIR
"""

import hashlib
import json
import sys
from pathlib import Path

import datasets
import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

TEXT = ("state", "questions", "labels", "meta")
FROM_META = ("trigger", "domain", "seed", "clean", "diagnosis", "best", "passive_best", "weight")


def as_columns(line):
    row = json.loads(line)
    return row | {key: row["meta"].get(key) for key in FROM_META}


def decoded(record):
    return record | {key: json.loads(record[key]) for key in TEXT}


def same(name, got, want):
    # Dumping compares the order of keys too, which == on dicts ignores.
    assert got == want and len(got) > 0, name
    for a, b in zip(got, want, strict=True):
        assert [json.dumps(a[key]) for key in TEXT] == [json.dumps(b[key]) for key in TEXT], (name, a["id"])


directory, stream, jsonl_only = Path(sys.argv[1]), sys.argv[2], sys.argv[3]
streamed = pa.ipc.open_stream(stream).read_all()
hub, hub_of_jsonl = datasets.load_dataset(str(directory)), datasets.load_dataset(jsonl_only)
assert list(hub) == list(hub_of_jsonl) == ["train", "validation", "test"], (list(hub), list(hub_of_jsonl))
digest = 0
for split, hub_name in zip(("train", "dev", "test"), hub, strict=True):
    lines = [
        line for path in sorted(directory.glob(f"data/{split}-*.jsonl")) for line in path.read_bytes().splitlines()
    ]
    digest += sum(int(hashlib.sha256(line).hexdigest(), 16) for line in lines)
    want = [as_columns(line) for line in lines]
    files = [str(path) for path in sorted(directory.glob(f"data/{split}-*.parquet"))]
    table = pq.read_table(files)
    assert table.schema == streamed.schema, (table.schema, streamed.schema)
    for name, records in {
        "pyarrow": table.to_pylist(),
        "DuckDB": pa.table(duckdb.read_parquet(files)).to_pylist(),
        "datasets": list(hub[hub_name]),
        "stream": [record for record in streamed.to_pylist() if record["split"] == split],
    }.items():
        same(f"{name}, {split}", [decoded(record) for record in records], want)
    for got, row in zip(hub_of_jsonl[hub_name], want, strict=True):
        assert [json.dumps(got[key]) for key in TEXT[:2]] == [json.dumps(row[key]) for key in TEXT[:2]], row["id"]
print(f"{digest % 2**256:064x}")
