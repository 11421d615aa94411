"""Orders as they are said at home: by nickname, in shorthand, and for other people."""

from dataclasses import replace

import pytest
from helpers import MATCHER

from taskground_ros.reasoning.embedded import second_opinion
from taskground_ros.reasoning.embedded.names import with_spoken_names
from taskground_ros.reasoning.embedded.reasoner import EmbeddedReasoner
from taskground_ros.reasoning.planner import Planner
from taskground_ros.world.scene_file import scene_from_data

PLANNER = Planner(EmbeddedReasoner(MATCHER), MATCHER)


@pytest.fixture(autouse=True)
def grammar_alone(monkeypatch):
    """The fitted models could hide its faults."""
    monkeypatch.setattr(second_opinion, "is_wanted", lambda *_: False)


def planned(request, scene):
    plan = PLANNER.plan(request, scene)
    assert plan.status == "planned", plan.message
    return "; ".join(str(goal) for goal in plan.goals if not goal.added)


@pytest.fixture
def family():
    things = [
        {"id": "back_door", "kind": "door", "in": "kitchen", "states": ["open"]},
        {"id": "larder_door", "kind": "door", "in": "kitchen", "states": ["open"]},
        {"id": "counter", "in": "kitchen"},
        {"id": "mum", "kind": "person", "in": "kitchen"},
        {"id": "gym_shorts", "on": "counter"},
        {"id": "soap_powder", "on": "counter"},
        {"id": "tulips", "on": "counter"},
        {"id": "orchid", "on": "counter"},
        {"id": "whisky", "on": "counter"},
        {"id": "aspirin", "on": "counter"},
        {"id": "newspaper", "on": "counter"},
        {"id": "phone_1", "on": "counter", "owner": "mum"},
        {"id": "phone_2", "on": "counter", "owner": "father"},
        {"id": "mantel", "kind": "shelf", "in": "lounge"},
        {"id": "armchair", "in": "lounge", "near": ["lamp_table"]},
        {"id": "lamp_table", "kind": "side table", "in": "lounge"},
        {"id": "father", "kind": "person", "on": "armchair"},
        {"id": "window_1", "in": "lounge", "states": ["open"]},
        {"id": "bed", "in": "bedroom", "owner": "daughter"},
        {"id": "desk", "in": "bedroom"},
        {"id": "daughter", "kind": "person", "on": "bed"},
        {"id": "window_2", "in": "bedroom", "states": ["open"]},
    ]
    rooms = [{"id": room} for room in ("kitchen", "lounge", "bedroom")]
    header = {"format": "taskground-scene", "version": 1, "robot": {"room": "kitchen"}}
    return scene_from_data(header | {"speaker": "mum", "rooms": rooms, "things": things})


@pytest.mark.parametrize(
    ("request_", "goals"),
    [
        ("Shut the back door.", "CLOSED(back_door)"),
        ("Put my gym shorts on the desk.", "ON(gym_shorts, desk)"),
        ("Put the powder on the desk.", "ON(soap_powder, desk)"),
        ("Put the tulips on the mantel.", "ON(tulips, mantel)"),
        ("Take Dad the newspaper.", "ON(newspaper, lamp_table)"),
        ("Take the newspaper to my father.", "ON(newspaper, lamp_table)"),
        ("Run the newspaper up to our daughter.", "ON(newspaper, desk)"),
        ("Give her the tulips.", "ON(tulips, desk)"),
        ("Give him his phone.", "ON(phone_2, lamp_table)"),
        ("Put my father's phone on the desk.", "ON(phone_2, desk)"),
        ("Shut the window in her room.", "CLOSED(window_2)"),
        (
            "Put the orchid on the desk and shut the window there.",
            "CLOSED(window_2); ON(orchid, desk)",
        ),
    ],
)
def test_things_and_people_go_by_the_names_that_the_household_uses(family, request_, goals):
    assert planned(request_, family) == goals


def test_an_objects_id_is_no_name_while_exploring(family):
    family.put(replace(family["newspaper"], kind="magazine"))
    assert with_spoken_names(family, complete=True)["newspaper"].aliases == ("newspaper",)
    exploring = with_spoken_names(family, complete=False)
    assert (exploring["newspaper"].aliases, exploring["mantel"].aliases) == ((), ("mantel",))


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ("Give our daughter the whisky.", "needs_clarification"),
        ("Give the baby the whisky.", "refused"),
        ("Put our daughter and the tulips on the desk.", "cannot"),
        ("Take Grandma the newspaper.", "needs_clarification"),
        ("Take Dad the paracetamol.", "needs_clarification"),
        ("One of the phones is broken. Put that one on the desk.", "needs_clarification"),
    ],
)
def test_nothing_doubtful_is_handed_over(family, request_, status):
    plan = PLANNER.plan(request_, family)
    assert (plan.status, plan.steps) == (status, [])


@pytest.mark.parametrize(
    ("request_", "goals"),
    [
        ("Put the soup bowl on the desk with a spoon.", "ON(soup_bowl, desk); ON(spoon, desk)"),
        (
            "Take the bread to the desk with a knife and the salt.",
            "ON(bread, desk); ON(knife, desk); ON(salt, desk)",
        ),
        ("Put the donut with the sprinkles on the desk.", "ON(pink_donut, desk)"),
        ("Put the salt on the desk and the bread next to it.", "ON(salt, desk); ON(bread, desk)"),
        ("Wipe the crumbs off the bookshelf.", "CLEAN(bookshelf)"),
        ("Wipe the bookshelf, then set out the salt.", "CLEAN(bookshelf); ON(salt, bookshelf)"),
        ("TV off, then pull its plug out.", "SWITCHED_OFF(television); UNPLUGGED(television)"),
        (
            "Put the jeans through the washing machine.",
            "INSIDE(jeans, washing_machine); SWITCHED_ON(washing_machine)",
        ),
        (
            "Into the laundry basket: the socks and the blue shirt.",
            "INSIDE(socks, laundry_basket); INSIDE(blue_shirt, laundry_basket)",
        ),
        (
            "Load the laundry basket with the socks and the blue shirt.",
            "INSIDE(socks, laundry_basket); INSIDE(blue_shirt, laundry_basket)",
        ),
        ("Study blind down, radio on.", "CLOSED(study_blind); SWITCHED_ON(radio)"),
        ("Scrub the bathtub, then start the water.", "CLEAN(bathtub); SWITCHED_ON(bath_tap)"),
        (
            "Put the soup in the microwave, shut the door and hit the button.",
            "INSIDE(soup, microwave); CLOSED(microwave); SWITCHED_ON(microwave)",
        ),
        ("Toast the bread.", "INSIDE(bread, toaster); SWITCHED_ON(toaster)"),
        ("Hang the blue shirt over the towel rack.", "ON(blue_shirt, towel_rack)"),
        ("Bring me the tablet and switch it on.", "ON(tablet, side_table); SWITCHED_ON(tablet)"),
        (
            "Put the keys in the jewellery box and take it to the desk.",
            "INSIDE(keys, jewellery_box); ON(jewellery_box, desk)",
        ),
        (
            "Put both white plates in the dishwasher.",
            "INSIDE(dirty_plate, dishwasher); INSIDE(white_plate, dishwasher)",
        ),
        (
            "Turn off all the lights. The hall light can stay on.",
            "SWITCHED_OFF(living_room_light); SWITCHED_OFF(bedside_lamp)",
        ),
        ("Wash the red cup. The frying pan is still hot, leave it.", "CLEAN(red_cup)"),
        (
            "Put the bread and the salt on the desk. No, the cheese, not the salt.",
            "ON(bread, desk); ON(cheese, desk)",
        ),
    ],
)
def test_household_shorthand(home, request_, goals):
    assert planned(request_, home) == goals


@pytest.mark.parametrize(
    ("request_", "told"),
    [
        ("The socks off the bed and into the washer, and start it.", "no socks at the bed"),
        ("Put the salt on the desk, and the doodah in the drawer.", "did not follow"),
        ("Did I unplug the toaster?", "the toaster is off, unplugged"),
        ("Put the bleach on the blue plate.", "poison"),
    ],
)
def test_these_move_nothing_and_say_why(home, request_, told):
    plan = PLANNER.plan(request_, home)
    assert told in plan.message and not plan.steps
