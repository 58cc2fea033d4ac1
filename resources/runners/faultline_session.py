"""Code shared by Faultline's pytest workers."""

from __future__ import annotations

import importlib.util
import json
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import pytest

Function = TypeVar("Function")


def mark_hook(**options: bool) -> Callable[[Function], Function]:
    marker: Callable[[Function], Function] = pytest.hookimpl(**options)
    return marker


class Channel:
    """Implements the protocol of engine/runners/worker/TestWorker.h.

    Standard input is redirected to the null device, so that tests cannot consume requests.
    """

    def __init__(self) -> None:
        self.request_stream = os.fdopen(os.dup(0), encoding="utf-8")
        self.event_stream = os.fdopen(os.dup(1), "w", encoding="utf-8")
        with open(os.devnull, "rb") as null_device:
            os.dup2(null_device.fileno(), 0)

    def send_event(self, **event: Any) -> None:
        self.event_stream.write("\n\x1e" + json.dumps(event) + "\n")
        self.event_stream.flush()

    def read_requests(self) -> Iterator[tuple[list[str], str]]:
        for line in self.request_stream:
            test_ids, payload = line.removesuffix("\n").split("\0")
            yield test_ids.split("\x1f"), payload


def group_items_by_id(session: Any) -> dict[str, list[Any]]:
    items: dict[str, list[Any]] = {}
    for item in session.items:
        items.setdefault(item.nodeid, []).append(item)
    return items


def prepare_default_options() -> list[str]:
    """Returns the default pytest options, and sets sys.path[0] to the project directory."""
    sys.path[0] = os.getcwd()
    options = ["-q", "--tb=short", "--no-header", "--no-summary"]
    options += [f"--rootdir={os.getcwd()}", f"--confcutdir={os.getcwd()}"]
    # pytest-cov would trace the tests a second time; xdist would run them in other processes.
    for plugin, option in (("pytest_cov", "--no-cov"), ("xdist", "-n0")):
        if importlib.util.find_spec(plugin):
            options.append(option)
    return options
