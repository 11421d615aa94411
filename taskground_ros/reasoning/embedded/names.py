"""The further names by which people may call the things of a scene."""

import re
from dataclasses import replace

from taskground_ros.reasoning.matching import is_portable
from taskground_ros.reasoning.people import also_called
from taskground_ros.reasoning.words import content_words
from taskground_ros.world.kinds import plain
from taskground_ros.world.scene import Scene

_STATE = re.compile(r"^(dirty|clean|open|closed) ")
"""A `dirty_plate` gets washed."""


def with_spoken_names(scene: Scene, complete: bool) -> Scene:
    """Whoever writes `{id: back_door, kind: door}` has also said what that door is called.

    While exploring, an object's id comes from perception or a simulator, so it is no name.
    """
    named = scene.copy()
    for thing in scene:
        words = _STATE.sub("", plain(thing.id))
        known = content_words(thing.kind), content_words(f"{thing.colour} {thing.kind}")
        is_written = (complete or not is_portable(thing)) and len(words) > 2 and words[0].isalpha()
        names = [words] if is_written and content_words(words) not in known else []
        if "person" in thing.tags:
            names += sorted(also_called(content_words(" ".join((*names, thing.kind, thing.name)))))
        if names:
            named.put(replace(thing, aliases=(*thing.aliases, *names)))
    return named
