#!/usr/bin/env python3
"""Checks the dependency rules of docs/architecture.md against the #include lines."""

import graphlib
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_ROOTS = ("engine", "ui", "app/cli")
MAX_FILES_PER_DIRECTORY = 32
# From the bottom up. A directory may include only its own layer and those below.
LAYERS = (
    ("engine/core",),
    ("engine/model",),
    ("engine",),
    ("engine/workflow",),
    ("ui/session",),
    ("ui/widgets",),
    ("ui/dialogs", "ui/charts", "ui/graph"),
    ("ui/pages",),
    ("ui/window",),
    ("app",),
)
LANGUAGE_DIRECTORIES = ("engine/languages", "engine/runners")
LANGUAGE_TEST = re.compile(
    r'#include "languages/(?!common/)\w+/|\b(c|java|python)::|\bis(Java|Python|Cpp)\b'
    r'|"\.(py|java|c|cpp|h)"|Runner::(CTest|Commands|Pytest|JUnit)\b'
)


def get_layer(directory: Path) -> int:
    """Returns the index of the layer with the longest matching prefix, or -1 if there is none."""
    matches = [
        (len(prefix), index)
        for index, prefixes in enumerate(LAYERS)
        for prefix in prefixes
        if directory.is_relative_to(prefix)
    ]
    return max(matches, default=(0, -1))[1]


def list_includes(source: Path) -> Iterator[Path]:
    for name in re.findall(r'^#include "(.+)"', (ROOT / source).read_text(), re.MULTILINE):
        for directory in (*INCLUDE_ROOTS, str(source.parent)):
            if (ROOT / directory / name).exists():
                yield Path(directory, name)
                break


def find_cycle(includes: list[tuple[Path, Path]], depth: int) -> Iterator[str]:
    """Reports a cycle among the directories, each truncated to `depth` path components."""
    examples: dict[Path, dict[Path, str]] = defaultdict(dict)
    for source, header in includes:
        user, used = (Path(*path.parent.parts[:depth]) for path in (source, header))
        if user != used:
            examples[user][used] = f"{source} includes {header}"
    try:
        graphlib.TopologicalSorter(examples).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1]
        steps = [examples[user][used] for used, user in zip(cycle, cycle[1:])]
        yield "Directory cycle:\n  " + "\n  ".join(steps)


def find_violations(sources: list[Path]) -> Iterator[str]:
    includes = [(source, header) for source in sources for header in list_includes(source)]
    for source, header in includes:
        if get_layer(header.parent) > get_layer(source.parent):
            yield f"{source} includes {header}, which is in a higher layer"
    for depth in (2, 3, 4):
        yield from find_cycle(includes, depth)
    for directory, count in Counter(source.parent for source in sources).items():
        if count > MAX_FILES_PER_DIRECTORY:
            yield f"{directory} has {count} files; the maximum is {MAX_FILES_PER_DIRECTORY}"
    for source in sources:
        if not any(source.is_relative_to(directory) for directory in LANGUAGE_DIRECTORIES):
            for number, line in enumerate((ROOT / source).read_text().splitlines(), 1):
                if LANGUAGE_TEST.search(line):
                    yield f"{source}:{number} tests for a language: {line.strip()}"


def main() -> int:
    sources = sorted(
        path.relative_to(ROOT)
        for directory in ("app", "engine", "ui")
        for path in (ROOT / directory).rglob("*")
        if path.suffix in (".h", ".cpp")
    )
    violations = list(find_violations(sources))
    for violation in violations:
        print(violation, file=sys.stderr)
    return 1 if violations else 0


if __name__ == "__main__":
    sys.exit(main())
