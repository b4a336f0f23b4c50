"""Reads a JSON list of strings, and writes tokenizers of several kinds with the ids that Python gives each string."""

import json
import sys

from tokenizers import AddedToken, Tokenizer, models, normalizers, pre_tokenizers, trainers

texts = json.load(sys.stdin.buffer)


def case(name, normalizer=None, model=None, alphabet=True, added=(), **byte_level):
    tokenizer = Tokenizer(model or models.BPE())
    tokenizer.normalizer = normalizer
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(**{"add_prefix_space": False, **byte_level})
    trainer = trainers.BpeTrainer(
        vocab_size=900,
        special_tokens=["[UNK]", "[Q]", AddedToken("[MASK]", lstrip=True, special=True)],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet() if alphabet else [],
        show_progress=False,
    )
    # Without the alphabet, the bytes of the other texts stay unknown.
    tokenizer.train_from_iterator([text for text in texts if alphabet or text.isascii()], trainer)
    tokenizer.add_tokens(list(added))
    tokenizer.encode_special_tokens = True
    ids = [tokenizer.encode(text, add_special_tokens=False).ids for text in texts]
    return {"name": name, "file": tokenizer.to_str(), "ids": ids}


spaces = [AddedToken(" " * count, normalized=True) for count in range(2, 25)]
others = [AddedToken("|||IP|||"), AddedToken("Q]x", normalized=False), AddedToken("e\u0301t"), AddedToken("ABC")]
json.dump(
    [
        case("upstream's kind", normalizers.NFC(), added=spaces + others),
        case("prefix space", add_prefix_space=True, added=spaces + others),
        case("no pattern", normalizers.NFD(), use_regex=False),
        case("sequence", normalizers.Sequence([normalizers.NFKC(), normalizers.Lowercase()]), added=others),
        case("ignore merges", normalizers.NFKD(), models.BPE(ignore_merges=True)),
        case("unknown bytes", model=models.BPE(unk_token="[UNK]"), alphabet=False),
        case("dropped bytes", alphabet=False),
    ],
    sys.stdout,
)
