import pytest
from homemade import plan, small_scene, work

from taskground_ros.world.errors import InputError
from taskground_ros.world.household import Household, default_household


@pytest.fixture
def extended(tmp_path):
    def read(text):
        path = tmp_path / "ours.yaml"
        path.write_text(f"format: taskground-household\nversion: 1\n{text}")
        return Household([path])

    return read


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("couch", "sofa"),
        ("knives", "knife"),
        ("coffeetable", "coffee table"),
        ("oak side table", "side table"),
        ("applebowl", "bowl"),
        ("glasses", "glasses"),
        ("limpet", None),
    ],
)
def test_a_kind_is_known_by_alias_plural_or_last_words(words, kind):
    assert getattr(default_household().kinds.guess(words), "name", None) == kind


def test_a_new_kind_inherits_affordances_and_safety_rules(extended):
    household = extended("kinds: {cezve: {is: cookware, aka: [ibrik]}}")
    scene = small_scene("id: ibrik, in: kitchen", "id: microwave, in: kitchen", household=household)
    assert work(scene, "HOLDING(ibrik)", household=household) == ["pick(ibrik)"]
    heated = plan(scene, "INSIDE(ibrik, microwave)", "SWITCHED_ON(microwave)", household=household)
    assert "metal" in heated.message


def test_a_built_in_kind_can_be_changed(extended):
    cat = extended("kinds: {cat: {can: grab, aka: [moggy]}}").kinds.named("moggy")
    assert (cat.can, "animal" in cat.tags) == ({"grab"}, True)


def test_a_users_safety_rule_refuses_and_binds_no_one_else(extended, home):
    household = extended("safety: [{skill: pick, thing: {is: sharp}, why: the children are here}]")
    assert "the children are here" in plan(home, "HOLDING(knife)", household=household).message
    assert plan(home, "HOLDING(knife)").status == "planned"


def test_a_users_file_removes_no_safety_rule(extended):
    assert extended("safety: []").safety == default_household().safety


def test_a_users_completion_rule_adds_a_goal(extended, home):
    rule = "goal: holding, thing: {is: Fruit}, add: CLEAN, to: Thing, when: before, why: we do"
    household = extended(f"completion: [{{{rule}}}]")
    assert "wash(banana, kitchen_sink)" in work(home, "HOLDING(banana)", household=household)


def test_a_users_urgent_goal_goes_first(extended, home):
    household = extended("urgent: [{goal: SWITCHED_OFF, thing: {is: noisy}}]")
    texts = "OPEN(pantry)", "SWITCHED_OFF(television)"
    assert work(home, *texts, household=household, ordered=False)[0] == "switch(television, off)"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("safety: [{skill: pick, thing: {is: knfe}, why: x}]", "ours.yaml.*did you mean 'knife'"),
        ("safety: [{thing: {is: knife}, why: x}]", "either 'skill' or 'host'"),
        ("safty: []", "did you mean 'safety'"),
        ("kinds: {cezve: {is: cookwar}}", "did you mean 'cookware'"),
        ("kinds: {object: {is: cup}}", "a kind of itself"),
        ("completion: [{goal: ON, add: ON, to: thing, when: after, why: x}]", "two things"),
    ],
)
def test_a_broken_file_names_the_cause(extended, text, cause):
    with pytest.raises(InputError, match=cause):
        extended(text)
