from dataclasses import replace

import pytest

from taskground_ros.agent.corrections import Correction, GivenNames, correct
from taskground_ros.world.belief import Belief
from taskground_ros.world.errors import InputError


@pytest.mark.parametrize(
    ("correction", "cause"),
    [
        (Correction("attic", name="loft"), "know of no"),
        (Correction("desk"), "either a name or a state"),
        (Correction("desk", name="bureau", state="dirty"), "either a name or a state"),
        (Correction("wallet", name="purse"), "only rooms, furniture and fixtures"),
        (Correction("desk", name="x" * 61), "at most 60"),
        (Correction("desk", name="a\x00b"), "printable"),
        (Correction("desk", name="Hall  Table"), "already called"),
        (Correction("desk", state="open"), "cannot be 'open'"),
        (Correction("fridge", state="closd"), "closed"),
    ],
)
def test_a_senseless_correction_changes_nothing(home, correction, cause):
    belief = Belief(home)
    with pytest.raises(InputError, match=cause):
        correct(belief, correction)
    assert list(belief.snapshot()) == list(home)


def test_a_name_is_carried_to_a_new_map_unless_the_thing_has_changed_there(home, tmp_path):
    path, belief = tmp_path / "names.json", Belief(home)
    for thing, name in (("desk", "bureau"), ("desk", "writing table"), ("sofa", "big couch")):
        correct(belief, Correction(thing, name=name), GivenNames(path))
    home.put(replace(home["sofa"], name="day bed"))
    named = GivenNames(path).applied_to(home)
    assert (named["desk"].name, named["sofa"].name) == ("writing table", "day bed")


@pytest.mark.parametrize("unwritable", ["belief", "names"])
def test_a_name_that_cannot_be_saved_is_not_half_kept(home, tmp_path, unwritable):
    paths = {name: tmp_path / name / "file.json" for name in ("belief", "names")}
    belief, names = Belief(home, path=paths["belief"]), GivenNames(paths["names"])
    paths[unwritable].parent.write_text("a file where the folder should be")
    with pytest.raises(InputError):
        correct(belief, Correction("desk", name="bureau"), names)
    for scene in (belief.snapshot(), GivenNames(paths["names"]).applied_to(home)):
        assert scene["desk"] == home["desk"]
