"""The listener: a small recurrent network that says what each phrase and thing is wanted for."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from taskground_ros.reasoning.weighing.deeds import Act
from taskground_ros.reasoning.weighing.hearing import AS_HOST, ELSEWHERE, SEVERAL, STANCES

_WIDTH = 128
_WORD_WIDTH = 32
_KEY_WIDTH = 48
_DROPOUT = 0.2
_NEVER = -1e4


class Heard(NamedTuple):
    """A batch of `Hearing.inputs`, padded with -1 where there are indices and 0 elsewhere."""

    word_ids: Tensor
    word_vectors: Tensor
    word_facts: Tensor
    clause_of: Tensor
    gists: Tensor
    heads: Tensor
    parsed_aims: Tensor
    nearest_aims: Tensor
    thing_vectors: Tensor
    thing_facts: Tensor
    thing_links: Tensor


class Odds(NamedTuple):
    """A batch of `Cues`, with log odds in place of probabilities."""

    roles: Tensor
    destinations: Tensor
    turns: Tensor
    stance: Tensor
    acts: Tensor
    relevance: Tensor
    seeks: Tensor
    offers: Tensor


class Listener(nn.Module):
    def __init__(self, words: int, example: Heard) -> None:
        super().__init__()
        meaning = example.gists.shape[-1]
        self.spelling = nn.Embedding(words, _WORD_WIDTH)
        self.word = nn.Linear(meaning + example.word_facts.shape[-1] + _WORD_WIDTH, _WIDTH)
        self.clause = nn.Linear(meaning, _WIDTH // 2)
        self.reader = nn.GRU(_WIDTH * 3 // 2, _WIDTH // 2, 2, batch_first=True, bidirectional=True)
        self.whole = nn.Linear(2 * _WIDTH + meaning, _WIDTH)
        self.unnamed = nn.Linear(_WIDTH, _WIDTH)
        self.phrase = nn.Linear(2 * _WIDTH, _WIDTH)
        self.roles = nn.Linear(_WIDTH, SEVERAL + 1 + len(Act) + ELSEWHERE + 1)
        self.pointer = nn.Linear(_WIDTH, 2 * _KEY_WIDTH)
        self.distance = nn.Embedding(9, 1)
        self.trust = nn.Parameter(torch.tensor([1.5, 2.0]))
        self.verdicts = nn.Linear(_WIDTH, len(STANCES) + len(Act))
        self.thing = nn.Linear(meaning + example.thing_facts.shape[-1], _WIDTH)
        self.query = nn.Linear(_WIDTH, _WIDTH)
        self.joint = nn.Linear(3 * _WIDTH, _WIDTH)
        self.wanted = nn.Linear(_WIDTH, AS_HOST + 1 + 2 * _KEY_WIDTH)

    def forward(self, heard: Heard) -> Odds:
        words, whole = self._read(heard)
        phrases = self._phrases(heard.heads, words, whole)
        roles, turns, plain = self.roles(phrases).split([SEVERAL + 1, len(Act), ELSEWHERE + 1], -1)
        destinations = torch.cat([plain, self._point(phrases, heard)], -1)
        stance, acts = self.verdicts(whole).split([len(STANCES), len(Act)], -1)
        wanted = self.wanted(self._things(heard, words, whole, phrases))
        relevance, seeks, offers = wanted.split([AS_HOST + 1, _KEY_WIDTH, _KEY_WIDTH], -1)
        return Odds(roles, destinations, turns, stance, acts, relevance - 4, seeks, offers)

    def drop(self, rows: Tensor) -> Tensor:
        """Dropout with one mask for all of a request's words or things, which is much faster."""
        if not self.training:
            return rows
        mask = torch.ones_like(rows[:, :1] if rows.dim() == 3 else rows)
        return rows * nn.functional.dropout(mask, _DROPOUT)

    def _unit(self, vectors: Tensor) -> Tensor:
        """Unit vectors, scaled so that their parts weigh as much as a flag does."""
        return self.drop(6 * vectors)

    def _read(self, heard: Heard) -> tuple[Tensor, Tensor]:
        is_word = (heard.word_ids >= 0)[..., None]
        spelling = self.drop(self.spelling(heard.word_ids.clamp(min=0)))
        words = self.word(
            torch.cat([self.drop(heard.word_vectors), 2 * heard.word_facts, spelling], -1)
        )
        clauses = _pick(self.clause(self._unit(heard.gists)), heard.clause_of)
        read = self.reader(self.drop(torch.cat([words, clauses], -1)) * is_word)[0]
        read = self.drop(read + words.tanh() / 2) * is_word
        pooled = [read.sum(1) / is_word.sum(1), read.amax(1), self._unit(heard.gists[:, 0])]
        return read, self.drop(self.whole(torch.cat(pooled, -1)).tanh())

    def _phrases(self, heads: Tensor, words: Tensor, whole: Tensor) -> Tensor:
        is_last = (heads >= 0).long().cumsum(1) == (heads >= 0).sum(1, keepdim=True)
        own = torch.where(is_last[..., None], self.unnamed(whole)[:, None], _pick(words, heads))
        return self.phrase(torch.cat([own, whole[:, None].expand_as(own)], -1)).relu()

    def _point(self, phrases: Tensor, heard: Heard) -> Tensor:
        heads = heard.heads
        queries, keys = self.pointer(phrases).split(_KEY_WIDTH, -1)
        place = (heads >= 0).long().cumsum(1)
        apart = (place[:, None, :] - place[:, :, None]).clamp(-4, 4) + 4
        odds = queries @ keys.transpose(1, 2) / _KEY_WIDTH**0.5 + self.distance(apart)[..., 0]
        odds = odds + self.trust[0] * heard.parsed_aims + self.trust[1] * heard.nearest_aims
        return odds.masked_fill((heads < 0)[:, None], _NEVER)

    def _things(self, heard: Heard, words: Tensor, whole: Tensor, phrases: Tensor) -> Tensor:
        things = self.thing(torch.cat([self._unit(heard.thing_vectors), heard.thing_facts], -1))
        attention = self.query(things) @ words.transpose(1, 2) / _WIDTH**0.5
        attention = attention + 2 * heard.thing_vectors @ heard.word_vectors.transpose(1, 2)
        attended = attention.masked_fill((heard.word_ids < 0)[:, None], _NEVER).softmax(-1) @ words
        named = heard.thing_links @ phrases
        parts = [
            things * whole[:, None],
            things * attended,
            things + attended + whole[:, None] + named,
        ]
        return self.drop(self.joint(torch.cat(parts, -1)).relu())


class Panel(nn.Module):
    """The mean opinion of several listeners on one request, as the fields of `Cues`."""

    def __init__(self, listeners: Sequence[Listener]) -> None:
        super().__init__()
        self.listeners = nn.ModuleList(listeners)

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        heard = Heard(*(given[None] for given in inputs))
        each = [listener(heard) for listener in self.listeners]
        roles, destinations, turns, stance, acts, relevance, seeks, offers = (
            torch.cat(opinions) for opinions in zip(*each, strict=True)
        )
        return (
            roles.mean(0).sigmoid(),
            destinations.mean(0).softmax(-1),
            turns.mean(0),
            stance.mean(0).softmax(-1),
            acts.mean(0).sigmoid(),
            relevance.mean(0),
            # Side by side, their product is the mean of the listeners' products.
            torch.cat(seeks.unbind(), -1) / len(each),
            torch.cat(offers.unbind(), -1),
        )


def _pick(rows: Tensor, indices: Tensor) -> Tensor:
    return rows.gather(1, indices.clamp(min=0)[..., None].expand(-1, -1, rows.shape[-1]))
