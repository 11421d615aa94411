"""`taskground preferences`: list, teach and delete what the robot knows of this household."""

import argparse
import json
from collections.abc import Iterator

from taskground_ros.models.embedder import shared_embedder
from taskground_ros.reasoning.matching import Matcher
from taskground_ros.reasoning.options import add_config_argument
from taskground_ros.reasoning.preference_file import FORMAT, VERSION, Entries, Placement
from taskground_ros.reasoning.preferences import Preferences
from taskground_ros.reasoning.settings import load_settings
from taskground_ros.world.documents import validate
from taskground_ros.world.errors import InputError, suggest
from taskground_ros.world.household import Household
from taskground_ros.world.wording import preposition

EXAMPLE = """examples:
  taskground preferences
  taskground preferences add toys sideboard --room "living room"
  taskground preferences delete "my cup"
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the entries as JSON")
    add_config_argument(parser)
    # The flags may also follow the action, where a default would overwrite one given before it.
    flags = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    flags.add_argument("--json", action="store_true", help="print the entries as JSON")
    add_config_argument(flags)
    actions = parser.add_subparsers(dest="action", metavar="ACTION")

    def action(name: str, text: str, example: str) -> argparse.ArgumentParser:
        return actions.add_parser(
            name,
            parents=[flags],
            help=text,
            description=text,
            epilog=f"example:\n  taskground preferences {name} {example}",
            formatter_class=parser.formatter_class,
        )

    action("list", "show every answer and placement (the default)", "--json")
    add = action("add", "teach where something is kept", '"dirty towels" "washing machine"')
    add.add_argument("thing", help='such as "toys", "red mug" or "dirty towels"')
    add.add_argument("place", help='furniture or a container, such as "kitchen cabinet"')
    add.add_argument("--room", help="which room's, if several rooms have one")
    add.add_argument("--relation", choices=["on", "in"], help="default: whichever suits the place")
    delete = action("delete", "forget the entries for a phrase", '"my cup"')
    which = delete.add_mutually_exclusive_group(required=True)
    which.add_argument("words", nargs="?", help="the phrase, as listed before the colon")
    which.add_argument("--all", action="store_true", help="forget everything")


def run(options: argparse.Namespace) -> int:
    settings = load_settings(options.config)
    matcher = Matcher(Household(settings.household), shared_embedder(settings.embedder))
    preferences = Preferences(matcher, settings.preferences_file)
    prefix = ""
    if options.action == "add":
        host = {"kind": options.place, "room": options.room}
        new = validate(
            Placement, {"thing": options.thing, "host": host, "relation": options.relation}
        )
        preferences.teach(new)
        shown, prefix = Entries(placements=[new]), "added "
    elif options.action == "delete":
        shown, prefix = preferences.forget(options.words), "deleted "
        if not (options.all or shown.answers or shown.placements):
            left = preferences.entries
            known = {*(a.words for a in left.answers), *(p.thing for p in left.placements)}
            raise InputError(
                f"nothing is noted for {options.words!r}{suggest(options.words, known)}"
            )
    else:
        shown = preferences.entries
    if options.json:
        print(json.dumps({"format": FORMAT, "version": VERSION, **shown.model_dump(mode="json")}))
        return 0
    # Text from a file must not be able to start a new line or drive the terminal.
    lines = ["".join(c if c.isprintable() else " " for c in line) for line in _lines(shown)]
    print("\n".join(prefix + line for line in lines) or f"Nothing in {settings.preferences_file}")
    return 0


def _lines(entries: Entries) -> Iterator[str]:
    for answer in entries.answers:
        yield f"{answer.words}: means {answer.means}"
    for placement in entries.placements:
        where = preposition(placement.relation) if placement.relation else "in or on"
        yield f"{placement.thing}: kept {where} {placement.host}"
