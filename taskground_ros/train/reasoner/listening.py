"""Trains a listener."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from tqdm import trange

from taskground_ros.reasoning.weighing.deeds import Indices
from taskground_ros.reasoning.weighing.hearing import AS_HOST
from taskground_ros.train.reasoner.lessons import Lesson
from taskground_ros.train.reasoner.listener import Heard, Listener, Odds
from taskground_ros.train.reasoner.targets import Targets

_BATCH = 24
_THINGS = 36
"""Each step sees only so many of a home's things: the wanted, the likely and a few others."""
_RATE = 4e-3
_UNKNOWN_SHARE = 0.1


class Drill:
    """A lesson as tensors."""

    def __init__(self, lesson: Lesson, vocabulary: Mapping[str, int]) -> None:
        inputs, standing = lesson.hearing.inputs(vocabulary), lesson.hearing.standing
        self.heard = Heard(*(torch.from_numpy(inputs[name]) for name in Heard._fields))
        self.targets = Targets(lesson)
        self._possible = np.column_stack(
            [lesson.hearing.layout.possible, lesson.hearing.layout.holds]
        )
        for deed in lesson.wishes.allowed.difference(lesson.wishes.deeds):
            self._possible[deed.thing, deed.act] = self.targets.relevance[deed.thing, deed.act]
        oddness = sum(lesson.hearing.layout.states[word] for word in ("dirty", "open", "on"))
        self._salience = 99 * self.targets.relevance.max(axis=1) + 1.2 * oddness
        self._salience += (
            2 * standing["mentioned"] + 4 * standing["gist"] + standing["near speaker"]
        )

    def draw(self, chance: np.random.Generator) -> tuple[Heard, dict[str, Tensor]]:
        targets, heard = self.targets, self.heard
        things: Indices = np.argsort(-self._salience - chance.gumbel(size=len(self._salience)))[
            :_THINGS
        ]
        goes_to = np.zeros((len(self._salience),) * 2, bool)
        for thing, host in targets.moves:
            goes_to[thing, host] = True
        is_known = torch.from_numpy(chance.random(len(heard.word_ids)) > _UNKNOWN_SHARE)
        heard = heard._replace(
            word_ids=heard.word_ids * is_known,
            **{name: getattr(heard, name)[things] for name in Heard._fields if "thing" in name},
        )
        wanted = {
            "roles": targets.roles,
            "destinations": targets.destinations,
            "relevance": targets.relevance[things],
            "possible": self._possible[things],
            "goes to": goes_to[np.ix_(things, things)],
        }
        return heard, {name: torch.from_numpy(values) for name, values in wanted.items()}


def train_listener(drills: Sequence[Drill], words: int, epochs: int, seed: int) -> Listener:
    torch.manual_seed(seed)
    chance = np.random.default_rng(seed)
    listener = Listener(words, drills[0].heard)
    optimiser = torch.optim.AdamW(listener.parameters(), _RATE, weight_decay=0.1, fused=True)
    batches = -(-len(drills) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _RATE, epochs * batches + 1, pct_start=0.15
    )
    lengths = np.array([len(drill.heard.word_ids) for drill in drills])
    for _ in trange(epochs, desc="Listening", leave=False, disable=None):
        # Requests of about one length need little padding.
        groups = np.array_split(np.argsort(lengths + 4 * chance.random(len(drills))), batches)
        for group in chance.permutation(batches):
            batch = [drills[index] for index in groups[group]]
            heard, wanted = zip(*(drill.draw(chance) for drill in batch), strict=True)
            odds = listener(Heard(*map(_stacked, zip(*heard, strict=True))))
            stacked = {name: _stacked([each[name] for each in wanted]) for name in wanted[0]}
            optimiser.zero_grad()
            (_loss(odds, stacked, [drill.targets for drill in batch]) / len(batch)).backward()
            torch.nn.utils.clip_grad_norm_(listener.parameters(), 5.0)
            optimiser.step()
            schedule.step()
    listener.eval()
    return listener


def _stacked(tensors: Sequence[Tensor]) -> Tensor:
    if tensors[0].dim() == 1:
        return pad_sequence(list(tensors), batch_first=True, padding_value=-1)
    stack = tensors[0].new_zeros(len(tensors), *np.max([each.shape for each in tensors], axis=0))
    for room, tensor in zip(stack, tensors, strict=True):
        room[: tensor.shape[0], : tensor.shape[1]] = tensor
    return stack


def _loss(odds: Odds, wanted: Mapping[str, Tensor], targets: Sequence[Targets]) -> Tensor:
    is_phrase = _stacked([torch.ones(len(each.roles), 1) for each in targets])
    # The words of a request that is not to be obeyed may well name acts.
    acts = torch.tensor([each.stance == 0 for each in targets])[:, None, None]
    goes_to = (odds.seeks @ odds.offers.transpose(1, 2)).masked_fill(
        ~wanted["possible"][:, None, :, AS_HOST], -30
    )
    pairs = [(row, *pair) for row, each in enumerate(targets) for pair in each.order] or [
        (0, 0, 0, 0.0)
    ]
    rows, firsts, thens, weights = map(torch.tensor, zip(*pairs, strict=True))
    turns = odds.turns.flatten(1)
    return (
        _yes_or_no(odds.roles, wanted["roles"], is_phrase * acts)
        + _yes_or_no(odds.relevance, wanted["relevance"], wanted["possible"] * acts)
        + _yes_or_no(odds.acts, wanted["relevance"].amax(1)[:, :AS_HOST], acts[:, 0] / 2)
        + _any_of(odds.destinations, wanted["destinations"] > 0)
        + _any_of(goes_to, wanted["goes to"]) / 2
        + (weights * functional.softplus(turns[rows, firsts] - turns[rows, thens])).sum()
        + functional.cross_entropy(
            odds.stance, torch.tensor([each.stance for each in targets]), reduction="sum"
        )
    )


def _yes_or_no(odds: Tensor, wanted: Tensor, weight: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(
        odds, wanted, weight.float(), reduction="sum"
    )


def _any_of(odds: Tensor, is_right: Tensor) -> Tensor:
    """The loss of picking none of the right columns, in the rows that have any."""
    missed = odds.logsumexp(-1) - odds.masked_fill(~is_right, -1e4).logsumexp(-1)
    return missed[is_right.any(-1)].sum()
