"""A small encoder with GenClass's packed attention pattern and its three heads."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

QUESTION_TYPES = ("choice", "score", "noul")
SHARED = -1  # The group of a token that belongs to no question, or to no item.
HEAD_WIDTH = 32
WINDOW = 64
MASKED = -1e4  # A score that a softmax or a maximum ignores, and that half precision can hold.


@dataclass(frozen=True)
class Shape:
    """The size of an encoder."""

    vocab: int
    width: int
    layers: int


class Tokens(NamedTuple):
    """Packed sequences as `genclass-sim pack` writes them, each [batch, length]."""

    input_ids: Tensor
    position_ids: Tensor
    q_group: Tensor
    i_group: Tensor

    def at(self, index: Tensor) -> "Tokens":
        """The tokens at these sequence indices."""
        return Tokens(*(column.gather(1, index) for column in self))


def visible(queries: Tokens, keys: Tokens) -> Tensor:
    """A token sees the state, its question's header and its own item, so option order cannot matter."""
    same_question = queries.q_group[:, :, None] == keys.q_group[:, None]
    same_item = queries.i_group[:, :, None] == keys.i_group[:, None]
    return (keys.q_group == SHARED)[:, None] | same_question & ((keys.i_group == SHARED)[:, None] | same_item)


def nearby(tokens: Tokens) -> Tensor:
    """The pairs of tokens that a sliding layer connects."""
    query, key = tokens.position_ids[:, :, None], tokens.position_ids[:, None]
    return (key >= query - WINDOW) & (key <= query + WINDOW)


def rotate(x: Tensor, positions: Tensor) -> Tensor:
    """Rotary position embedding of [batch, heads, length, HEAD_WIDTH]."""
    frequencies = 10_000 ** (-torch.arange(0, HEAD_WIDTH, 2, device=x.device) / HEAD_WIDTH)
    angles = positions[:, None, :, None].float() * frequencies
    cos, sin = angles.cos(), angles.sin()
    first, second = x[..., : HEAD_WIDTH // 2], x[..., HEAD_WIDTH // 2 :]
    return torch.cat([first * cos - second * sin, first * sin + second * cos], dim=-1).to(x.dtype)


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Module:
    """Two layers with a ReLU between them."""
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class Block(nn.Module):
    """A pre-norm transformer block in which x attends to context."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.attention_norm, self.mlp_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))
        self.mlp = mlp(width, 3 * width, width)

    def forward(self, x: Tensor, context: Tensor, mask: Tensor, positions: Tensor | None = None) -> Tensor:
        """Attend where mask allows, by content alone unless positions are given."""
        context = self.attention_norm(context)
        query, key, value = (
            projected.unflatten(-1, (-1, HEAD_WIDTH)).transpose(1, 2)
            for projected in (self.query(self.attention_norm(x)), self.key(context), self.value(context))
        )
        if positions is not None:
            query, key = rotate(query, positions), rotate(key, positions)
        # A boolean mask would export as three more passes over the attention matrix.
        bias = (~mask)[:, None].to(query.dtype) * MASKED
        attended = F.scaled_dot_product_attention(query, key, value, attn_mask=bias)
        x = x + self.out(attended.transpose(1, 2).flatten(2))
        return x + self.mlp(self.mlp_norm(x))


class Peaks(nn.Module):
    """How strongly each of some learned features shows anywhere in the state."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.features = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 2 * width))
        self.summary = nn.Sequential(nn.LayerNorm(2 * width), nn.Linear(2 * width, width))

    def forward(self, tokens: Tokens, hidden: Tensor) -> Tensor:
        """One vector [batch, 1, width]."""
        features = self.features(hidden).masked_fill((tokens.q_group != SHARED)[:, :, None], MASKED)
        return self.summary(features.amax(1, keepdim=True))


class Encoder(nn.Module):
    """Sliding and full layers in turn over all tokens, then one layer over the markers alone."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.embedding = nn.Embedding(shape.vocab, shape.width)
        nn.init.normal_(self.embedding.weight, std=0.2)
        self.blocks = nn.ModuleList(Block(shape.width) for _ in range(shape.layers))
        self.peaks = Peaks(shape.width)
        self.readout = Block(shape.width)
        self.norm = nn.LayerNorm(shape.width)
        self.heads = nn.ModuleList(mlp(3 * shape.width, 2 * shape.width, 1) for _ in QUESTION_TYPES)

    def encode(self, tokens: Tokens) -> Tensor:
        """One vector per token."""
        full = visible(tokens, tokens)
        masks = (full & nearby(tokens), full)
        hidden: Tensor = self.embedding(tokens.input_ids)
        for layer, block in enumerate(self.blocks):
            hidden = block(hidden, hidden, masks[layer % 2], tokens.position_ids)
        return hidden

    def read(self, tokens: Tokens, hidden: Tensor, markers: Tensor) -> Tensor:
        """Logits [batch, questions, items, type] for markers [batch, questions, 1 + items], each [Q] first."""
        marked = tokens.at(markers.flatten(1))
        # Attention takes long to single out a few tokens among hundreds. So a marker starts as the mean of its own
        # text, and a [Q] also gets the peaks of the state.
        same_question = marked.q_group[:, :, None] == tokens.q_group[:, None]
        span = (same_question & (marked.i_group[:, :, None] == tokens.i_group[:, None])).to(hidden.dtype)
        pooled = span @ hidden / span.sum(-1, keepdim=True)
        pooled = pooled + self.peaks(tokens, hidden) * (marked.i_group == SHARED)[:, :, None]
        vectors = self.norm(self.readout(pooled, hidden, visible(marked, tokens))).reshape(*markers.shape, -1)
        items = vectors[:, :, 1:]
        question = vectors[:, :, :1].expand_as(items)
        features = torch.cat([question, items, question * items], dim=-1)
        return torch.cat([head(features) for head in self.heads], dim=-1)

    def forward(self, tokens: Tokens, markers: Tensor, types: Tensor) -> Tensor:
        """Logits [batch, questions, items], each from the head of its question's type; MASKED past the last item."""
        logits = self.read(tokens, self.encode(tokens), markers)
        logits = logits.take_along_dim(types[:, :, None, None], dim=-1).squeeze(-1)
        return logits.float().masked_fill(markers[:, :, 1:] == 0, MASKED)
