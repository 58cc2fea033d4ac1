"""Redirects editable installs from the user's tree to the copy.

It is installed as `sitecustomize` in a sandbox that cannot mount the copy at the project's path, so
that it also applies to child interpreters.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
from typing import Any

PROJECT_DIRECTORY = os.environ.get("FAULTLINE_PROJECT", "")
COPY_DIRECTORY = os.environ.get("FAULTLINE_SOURCES", "")


def relocate_path(path: str) -> str:
    """Returns the copy of `path`, or `path` itself if it has no copy."""
    resolved = os.path.realpath(path)
    if not (resolved + os.sep).startswith(PROJECT_DIRECTORY + os.sep):
        return path
    copy = COPY_DIRECTORY + resolved[len(PROJECT_DIRECTORY):]
    return copy if os.path.exists(copy) and os.path.realpath(copy) != resolved else path


class RelocatingFinder:
    """Wraps a meta path finder that a `.pth` file has installed."""

    def __init__(self, finder: Any) -> None:
        self.finder = finder

    def __getattr__(self, name: str) -> Any:
        return getattr(self.finder, name)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        spec = self.finder.find_spec(name, path, target)
        if spec and spec.has_location and (origin := relocate_path(spec.origin)) != spec.origin:
            return importlib.util.spec_from_file_location(name, origin)
        return spec


def redirect_imports() -> None:
    sys.path[:] = [relocate_path(entry) for entry in sys.path]
    for index, finder in enumerate(sys.meta_path):
        # _distutils_hack removes its finder from sys.meta_path by identity.
        if hasattr(finder, "find_spec") and not finder.__module__.startswith(
            ("_frozen_importlib", "_distutils_hack")
        ):
            sys.meta_path[index] = RelocatingFinder(finder)


def run_shadowed_module() -> None:
    """Runs the interpreter's own `sitecustomize`, if it has one."""
    entries = [entry for entry in sys.path if entry != os.path.dirname(__file__)]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", entries)
    if spec and spec.loader:
        sys.modules["sitecustomize"] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)


if PROJECT_DIRECTORY and COPY_DIRECTORY:
    redirect_imports()
run_shadowed_module()
