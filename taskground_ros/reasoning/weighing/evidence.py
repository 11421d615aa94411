"""The features by which each act on each thing is weighed."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from taskground_ros.reasoning.embedded.grammar import NUMBERS
from taskground_ros.reasoning.weighing.deeds import Act, Columns, Deed, Indices, Numbers, table
from taskground_ros.reasoning.weighing.hearing import AS_HOST, SEVERAL, STANCES, Cues, Hearing
from taskground_ros.reasoning.weighing.phrases import VAGUE
from taskground_ros.reasoning.weighing.surroundings import Surroundings
from taskground_ros.world.kinds import singular

_DETERMINERS = ("a", "the", "my", "'s", "all")


class Evidence:
    """There is one row for each act that is possible on a thing."""

    def __init__(self, hearing: Hearing, cues: Cues, needs: Numbers) -> None:
        self.hearing, self.cues = hearing, cues
        self.around = Surroundings(hearing, cues)
        self.things, self.acts = np.nonzero(hearing.layout.possible)
        links, possible = hearing.links, hearing.layout.possible
        self._likelihood = np.stack([links.among(possible[:, act]) for act in Act], axis=2)
        asked = cues.roles[:, :AS_HOST] + 0.1 * hearing.syntax.acts["grammar"] + 0.03
        pull = (self._likelihood + links.likelihood[..., None]) * asked[:, None]
        pull[-1] = 1e-3
        self.phrase_of: Indices = pull.argmax(axis=0)
        """For each thing and act, the phrase that most seems to ask for it."""
        self.pull = pull.max(axis=0)
        self._needs = needs

    @cached_property
    def _fixed(self) -> Numbers:
        things, acts, cues = self.things, self.acts, self.cues
        columns: Columns = {"act": acts, "act wanted": cues.acts[acts]}
        columns |= {f"stance {s}": p for s, p in zip(STANCES, cues.stance, strict=True)}
        columns |= {name: values[things] for name, values in self.around.of_things.items()}
        columns |= self._of_phrase()
        contested = {
            "pull": self.pull,
            "relevance": cues.relevance[:, :AS_HOST],
            "need": self._needs,
        }
        contested |= {
            name: np.repeat(values[:, None], len(Act), axis=1)
            for name, values in self.around.contested.items()
        }
        for name, values in contested.items():
            columns |= {name: values[things, acts], f"{name} lead": self._lead(values)}
        columns["relevance overall"] = (
            cues.relevance[things, acts] - cues.relevance[things, acts].max()
        )
        columns["best pull"] = float(self.pull[things, acts].max())
        columns["other pull"] = (self.pull * self.hearing.layout.possible).sum(axis=1)[
            things
        ] - self.pull[things, acts]
        columns["rivals"] = np.bincount(acts, minlength=len(Act))[acts]
        return table(columns, len(things))

    def _lead(self, values: Numbers) -> Numbers:
        """By how much each row beats the best other row of its act."""
        ranked = np.sort(np.where(self.hearing.layout.possible, values, -20), axis=0)
        own, best, second = (
            values[self.things, self.acts],
            ranked[-1, self.acts],
            ranked[-2, self.acts],
        )
        return np.asarray(own - np.where(own >= best, second, best), np.float32)

    def _of_phrase(self) -> Columns:
        hearing, roles, things, acts = self.hearing, self.cues.roles, self.things, self.acts
        links, phrases, at = hearing.links, hearing.utterance.phrases, self.phrase_of[things, acts]
        facts: dict[str, Sequence[int]] = {
            "plural": [singular(p.head) != p.head for p in phrases],
            "vague": [p.head in VAGUE for p in phrases],
            "number": [max(NUMBERS.get(w, 0) for w in (p.before, *p.words)) for p in phrases],
            "determiner": [
                _DETERMINERS.index(p.before) if p.before in _DETERMINERS else -1 for p in phrases
            ],
        }
        columns: Columns = {name: np.array([*values, -2])[at] for name, values in facts.items()}
        columns |= {f"fit by {name}": part[at, things] for name, part in links.parts.items()}
        syntax = hearing.syntax
        columns |= {f"phrase {name}": values[at] for name, values in syntax.flags.items()}
        for source, said in syntax.acts.items():
            columns[f"act by {source}"] = said[at, acts]
            columns[f"other act by {source}"] = said.sum(axis=1)[at] - said[at, acts]
            columns[f"named by {source}"] = (self._likelihood * said[:, None]).max(axis=0)[
                things, acts
            ]
        refused = np.maximum(syntax.flags["banned"], syntax.flags["negated"])
        columns["named as refused"] = (links.likelihood * refused[:, None]).max(axis=0)[things]
        columns["has aim"] = syntax.goes_to.sum(axis=0).max(axis=1)[at]
        relevance = self._likelihood * np.exp(self.cues.relevance[:, :AS_HOST])
        return columns | {
            "role": roles[at, acts],
            "role as host": roles[at, AS_HOST],
            "role lead": roles[at, acts] - roles[:, :AS_HOST].max(axis=1)[at],
            "several": roles[at, SEVERAL],
            "fit": links.fit[at, things],
            "fit lead": links.fit[at, things] - links.fit.max(axis=1)[at],
            "likelihood": self._likelihood[at, things, acts],
            "alternatives": self._likelihood.sum(axis=1)[at, acts],
            "share": relevance[at, things, acts] / (relevance.max(axis=1)[at, acts] + 1e-9),
        }

    def features(self, chosen: Sequence[Deed], rows: Indices) -> Numbers:
        """For these rows, now that some deeds have been chosen."""
        return np.hstack([self._fixed[rows], table(self._given(chosen, rows), len(rows))])

    def _given(self, chosen: Sequence[Deed], rows: Indices) -> Columns:
        layout, inventory, cues = self.hearing.layout, self.hearing.inventory, self.cues
        things, acts = self.things[rows, None], self.acts[rows, None]
        done, done_acts, hosts = (
            np.array([(d.thing, d.act, d.host) for d in chosen], np.int64).reshape(-1, 3).T
        )
        same_act = acts == done_acts
        used, at = self.phrase_of[done, done_acts], self.phrase_of[things, acts]
        unused = cues.roles[:, :AS_HOST].copy()
        took = np.zeros(len(unused))
        np.add.at(took, used, 1)
        unused[used, done_acts] = unused[-1] = 0
        same_phrase = same_act & (used == at) & (at < len(unused) - 1)
        behind = self.hearing.links.fit[at, done] - self.hearing.links.fit[at, things]
        likeness = inventory.vectors[things[:, 0]] @ inventory.vectors[done].T
        hosts = hosts[hosts >= 0]
        suits = self.around.suitability[things, hosts]
        return {
            "chosen": len(chosen),
            "chosen of phrase at all": took[at[:, 0]],
            "switched in room": ((layout.room[things] == layout.room[done]) & same_act).sum(axis=1),
            "itself plugged": ((things == done) & (done_acts == Act.PLUG_IN)).sum(axis=1),
            "chosen of act": same_act.sum(axis=1),
            "chosen of phrase": same_phrase.sum(axis=1),
            "behind chosen": np.where(same_phrase, behind, -9).max(axis=1, initial=-9),
            "chosen of kind": (same_act & (inventory.kind[things] == inventory.kind[done])).sum(
                axis=1
            ),
            "like chosen": (same_act * likeness).max(axis=1, initial=0),
            "itself chosen": np.where(things == done, done_acts, -1).max(axis=1, initial=-1),
            "beside chosen": (same_act & (layout.host[things] == layout.host[done])).sum(axis=1),
            "in room of chosen": (layout.room[things] == layout.room[done]).sum(axis=1),
            "on chosen": (layout.host[things] == done).sum(axis=1),
            "holds chosen": (things == layout.host[done]).sum(axis=1),
            "is destination": (things == hosts).sum(axis=1),
            "at destination": (layout.host[things] == hosts).sum(axis=1),
            "in room of destination": (layout.room[things] == layout.room[hosts]).sum(axis=1),
            "suits destination": suits.max(axis=1, initial=-30),
            "washer loaded": float(inventory.sorts["washing appliance"][hosts].any()),
            "washer started": float(
                inventory.sorts["washing appliance"][done[done_acts == Act.SWITCH_ON]].any()
            ),
            "act still unmet": unused.max(axis=0)[acts[:, 0]],
            "any still unmet": float(unused.max()),
        }
