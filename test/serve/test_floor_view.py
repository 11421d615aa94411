from dataclasses import replace

import pytest
from shapely import Point, Polygon

from taskground_ros.serve.console.floor_view import FloorView
from taskground_ros.world.scene import Scene


def without_positions(scene):
    return Scene([replace(thing, pose=None, region=None) for thing in scene], scene.robot)


@pytest.mark.parametrize("is_mapped", [True, False])
def test_every_carrier_is_drawn_in_its_own_room(home, is_mapped):
    view = FloorView(home if is_mapped else without_positions(home)).to_data()
    things = {thing["id"]: thing for thing in view["things"]}
    carriers = [thing for thing in things.values() if thing["role"] == "carrier"]
    assert view["to_scale"] == is_mapped and len(carriers) > 20
    for carrier in carriers:
        assert Polygon(things[carrier["room"]]["outline"]).covers(Point(carrier["at"]))


def test_a_robot_with_no_map_yet_is_not_drawn():
    view = FloorView(Scene())
    assert (view.to_data()["things"], view.robot(Scene(), None)) == ([], None)
