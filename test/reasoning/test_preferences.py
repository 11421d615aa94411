from dataclasses import replace

import pytest
from helpers import MATCHER

from taskground_ros.reasoning.binding import Binder
from taskground_ros.reasoning.inquiry import Inquiry
from taskground_ros.reasoning.preference_file import Placement
from taskground_ros.reasoning.preferences import Preferences
from taskground_ros.world.goals import USUAL_PLACE, Description, Goal, Predicate, Quantity
from taskground_ros.world.scene_file import scene_from_data
from taskground_ros.world.things import Place, Relation, State, Thing


@pytest.fixture
def preferences(tmp_path):
    return Preferences(MATCHER, tmp_path / "preferences.yaml")


@pytest.fixture
def other_home():
    """Shares some ids, kinds and colours with the built-in home."""
    things = [
        {"id": "sideboard", "in": "living_room"},
        {"id": "shelf", "in": "living_room"},
        {"id": "green_cup", "kind": "cup", "colour": "green", "on": "shelf"},
        {"id": "ball", "colour": "red", "on": "shelf"},
    ]
    header = {"format": "taskground-scene", "version": 1}
    return scene_from_data({**header, "rooms": [{"id": "living_room"}], "things": things})


def lying_about(scene, kind, *, dirty=False, colour=""):
    thing = Thing("new", kind, Place(Relation.ON, "sofa"), colour=colour)
    scene.put(MATCHER.household.kinds.inform(thing.with_state(State.CLEAN, not dirty), None))
    return MATCHER.understand(scene)["new"]


def goes_to(preferences, scene, kind, **traits):
    place = preferences.usual_place(lying_about(scene, kind, **traits), scene)
    return place and place.host


def teach(preferences, **hosts):
    for noun, host in hosts.items():
        preferences.teach(Placement(thing=noun.replace("_", " "), host=host))


def recalled(preferences, words, scene):
    return [thing.id for thing in preferences.recall(words, list(scene), scene)]


def test_an_answer_survives_a_restart(preferences, home, tmp_path):
    preferences.remember("big table", home["dining_table"], home)
    restarted = Preferences(MATCHER, tmp_path / "preferences.yaml")
    assert recalled(restarted, "the Large table", home) == ["dining_table"]


@pytest.mark.parametrize(
    ("words", "meant", "lasts"),
    [
        ("my cup", "green_cup", True),
        ("dad's book", "red_book", True),
        ("good scissors", "scissors", True),
        ("my favourite snack", "pink_donut", True),
        ("snack", "pink_donut", False),
        ("my snack", "pink_donut", False),
        ("table", "dining_table", False),
        ("coffee cup", "yellow_mug", False),
        ("other cup", "green_cup", False),
        ("dirty cup", "red_cup", False),
    ],
)
def test_only_lasting_references_are_kept(preferences, home, words, meant, lasts):
    preferences.remember(words, home[meant], home)
    assert preferences.knows(words) is lasts


def test_my_cup_says_nothing_of_any_cup_or_of_another_speakers(preferences, home):
    preferences.remember("my cup", home["green_cup"], home)
    assert recalled(preferences, "cup", home) == []
    home.speaker = "cat"
    assert recalled(preferences, "my cup", home) == []


def test_a_new_answer_replaces_the_old(preferences, home):
    for cup in ("green_cup", "white_cup"):
        preferences.remember("my cup", home[cup], home)
    assert [answer.means.id for answer in preferences.entries.answers] == ["white_cup"]


def test_nothing_carries_over_to_the_same_ids_in_another_home(preferences, home, other_home):
    preferences.remember("our cup", home["green_cup"], home)
    preferences.note_placement(home["ball"], Place(Relation.ON, "sideboard"), home)
    assert recalled(preferences, "our cup", other_home) == []
    assert not preferences.knows("our cup", other_home)
    assert preferences.usual_place(other_home["ball"], other_home).host == "shelf"


def test_a_home_stays_the_same_whichever_piece_of_furniture_goes(preferences, home):
    preferences.remember("my book", home["red_book"], home)
    for carrier in (c for c in home.carriers if not any(t.pose for t in home.children(c.id))):
        changed = home.copy()
        changed.remove(carrier.id)
        assert preferences.knows("my book", changed), carrier.id


def test_after_renumbering_the_look_decides_and_not_the_id(preferences, home):
    preferences.remember("my cup", home["green_cup"], home)
    green, white = home["green_cup"], home["white_cup"]
    home.put(replace(green, id="white_cup"))
    home.put(replace(white, id="green_cup"))
    assert recalled(preferences, "my cup", home) == ["white_cup"]


@pytest.mark.parametrize(
    ("kind", "dirty", "host"),
    [
        ("yogurt", False, "fridge"),
        ("ice lolly", False, "freezer"),
        ("mug", False, "kitchen_cabinet"),
        ("mug", True, "dishwasher"),
        ("teaspoon", False, "cutlery_drawer"),
        ("sock", True, "laundry_basket"),
        ("banana peel", False, "kitchen_bin"),
        ("gizmo", False, None),
        ("kitten", False, None),
    ],
)
def test_commonsense_places_or_a_question(preferences, home, kind, dirty, host):
    assert goes_to(preferences, home, kind, dirty=dirty) == host


def test_dirty_dishes_go_in_the_sink_while_the_dishwasher_runs(preferences, home):
    home.set_state("dishwasher", State.ON, True)
    assert goes_to(preferences, home, "plate", dirty=True) == "kitchen_sink"


def test_milk_is_worth_a_question_in_a_home_without_a_fridge(preferences, home):
    for gone in ("salad_drawer", "fridge"):
        home.remove(gone)
    assert goes_to(preferences, home, "milk") is None


def test_a_thing_joins_its_like_before_commonsense(preferences, home):
    for cup in ("white_cup", "green_cup"):
        home.move(cup, Place(Relation.INSIDE, "pantry"))
    assert goes_to(preferences, home, "cup") == "pantry"


def test_a_few_placements_generalise_to_like_things_only(preferences, home):
    teach(preferences, apple="sideboard", teddy_bear="wardrobe")
    found = [goes_to(preferences, home, kind) for kind in ("nectarine", "rag doll", "spoon")]
    assert found == ["sideboard", "wardrobe", "cutlery_drawer"]


def test_a_shared_colour_or_state_alone_generalises_nothing(preferences, home):
    teach(preferences, red_mug="sideboard", dirty_mug="kitchen sink")
    assert goes_to(preferences, home, "book", colour="red") == "bookshelf"
    assert goes_to(preferences, home, "sock", dirty=True) == "laundry_basket"


def test_the_narrowest_rule_wins_and_clean_rules_skip_dirty_things(preferences, home):
    teach(preferences, mugs="pantry", dishes="sideboard")
    assert goes_to(preferences, home, "mug") == "pantry"
    assert goes_to(preferences, home, "saucer") == "sideboard"
    assert goes_to(preferences, home, "mug", dirty=True) == "dishwasher"


def test_a_wide_rule_does_not_let_food_spoil_but_its_own_rule_is_obeyed(preferences, home):
    teach(preferences, food="pantry", eggs="pantry")
    assert goes_to(preferences, home, "milk") == "fridge"
    assert goes_to(preferences, home, "egg") == "pantry"


@pytest.mark.parametrize("host", ["drawer", "piano"])
def test_a_taught_place_that_is_unclear_or_absent_is_asked_about(preferences, home, host):
    teach(preferences, pens=host)
    assert goes_to(preferences, home, "pen") is None


class Asking(Inquiry):
    can_ask = True

    def __init__(self, scene, *answers):
        super().__init__(scene)
        self.answers = list(answers)

    def ask(self, question, candidates=()):
        return self.answers.pop(0)


def test_the_binder_asks_once_which_book_and_where_it_goes(preferences, home):
    goals = [
        Goal(Predicate.HOLDING, (Description("my book", Quantity.ONE),)),
        Goal(Predicate.INSIDE, ("document_box", USUAL_PLACE)),
    ]
    first = Binder(Asking(home, "the green one", "the sideboard"), MATCHER, preferences).bind(goals)
    assert [goal.ids for goal in first] == [("green_book",), ("document_box", "sideboard")]
    assert Binder(Inquiry(home), MATCHER, preferences).bind(goals) == first
