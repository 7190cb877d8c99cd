#!/usr/bin/env python3
"""Prints the words of the shipped games and examples as a gettext template.

Usage: extract-words.py PROJECT
The contexts are those that mt-game-translation.c and mt-example.c look under.
"""

import io
import json
import sys
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

Node = dict[str, Any]
Keys = tuple[str, ...]
# A place, a text, its plural and a note.
Word = tuple[str, str, str | None, str | None]

GAME_KEYS = {
    "add", "heading", "hint", "label", "levels", "max-label", "missing", "next", "none", "plural",
    "reason", "source", "suggestions", "summary", "text", "timing-reason", "until",
}
EXAMPLE_TEXTS = ["name", "*.details.*", "*.specialties.*", "*.features.*"]
EXAMPLE_NAMES = {
    "boosts", "characters", "counters", "extra-traits", "features", "own-details", "saved-rolls",
}
SHORT_NOTE = ("Short forms to type in a pool, with commas between them. "
              "One that starts an English trait of this game would mean that trait.")


def walk(node: Node, path: Keys = ()) -> Iterator[tuple[Keys, Any, Node]]:
    """Yields each value under node, with the keys that lead to it and the object that holds it."""
    for key, value in node.items():
        yield (*path, key), value, node
        if isinstance(value, dict):
            yield from walk(value, (*path, key))


def list_game_words(game: Node) -> Iterator[Word]:
    for path, value, holder in walk(game):
        place, key = ".".join(path), path[-1]
        # A game's own label is its publisher's title.
        if not isinstance(value, (str, list)) or place == "label":
            continue
        if path[:2] == ("dice", "symbols"):
            if key == "label":
                yield place, holder["label"], holder["plural"], None
        elif key == "left":
            yield place, value[0], value[1], None
        elif key == "short":
            yield place, ", ".join(value), None, SHORT_NOTE
        elif key in GAME_KEYS:
            for text in value if isinstance(value, list) else [value]:
                yield place, text, None, None


def list_example_words(example: Node) -> Iterator[Word]:
    for path, value, _ in walk(example):
        place = ".".join(path)
        if len(path) > 1 and path[-2] in EXAMPLE_NAMES:
            yield "example", path[-1], None, place
        elif isinstance(value, str) and any(fnmatchcase(place, each) for each in EXAMPLE_TEXTS):
            yield "example", value, None, place


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def print_file(project: Path, path: Path, list_words: Callable[[Node], Iterator[Word]]) -> None:
    words = list_words(json.loads(path.read_text(encoding="utf-8")))

    for place, text, plural, note in {word[:2]: word for word in words}.values():
        print()
        if note:
            print("#.", note)
        print("#:", path.relative_to(project))
        print("msgctxt", quote(f"{path.stem}: {place}"))
        print("msgid", quote(text))
        if plural:
            print(f'msgid_plural {quote(plural)}\nmsgstr[0] ""\nmsgstr[1] ""')
        else:
            print('msgstr ""')


def main(project: Path) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"')
    for path in sorted(project.glob("data/games/*.json")):
        print_file(project, path, list_game_words)
    for path in sorted(project.glob("data/examples/*.json")):
        print_file(project, path, list_example_words)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
