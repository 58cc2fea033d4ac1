"""A pytest worker that implements the protocol of engine/runners/worker/TestWorker.h."""

from __future__ import annotations

import gc
import importlib
import os
import sys
import traceback
from collections.abc import Callable, Generator
from inspect import ismodule
from pathlib import Path
from typing import Any

import coverage  # type: ignore[import]
import pytest
from faultline_session import Channel, group_items_by_id, mark_hook, prepare_default_options

Segment = tuple[int, int]

LOADING_GC_THRESHOLD = (1_000_000, *gc.get_threshold()[1:])


def wrap_untraced(target: Callable[..., Any]) -> Callable[..., Any]:
    """Returns a wrapper that calls `target` with tracing disabled.

    Tracing halves Python's execution speed, even in files that are not recorded.
    """

    def call_untraced(*arguments: Any, **keywords: Any) -> Any:
        tracer = sys.gettrace()
        sys.settrace(None)
        try:
            return target(*arguments, **keywords)
        finally:
            sys.settrace(tracer)

    return call_untraced


def untrace_internal_hooks(config: Any) -> None:
    """Disables tracing in pytest's reporting hooks, unless other plugins implement them."""
    for name in ("makereport", "logstart", "logreport", "logfinish"):
        caller = getattr(config.hook, f"pytest_runtest_{name}")
        modules = [hook.function.__module__ for hook in caller.get_hookimpls()]
        if all(module.startswith(("_pytest", __name__)) for module in modules):
            caller._hookexec = wrap_untraced(caller._hookexec)


class ArcTextCache(dict[Any, str]):
    """Caches the text of each arc.

    The C tracer packs an arc's two line numbers and their signs into one integer.
    """

    line_bits = 0

    def format_arcs(self, arcs: set[Any]) -> str:
        # The first `arcs` include a module entry, so one has a sign bit above both line fields.
        if not self.line_bits and isinstance(max_arc := max(arcs), int):
            self.line_bits = (max_arc.bit_length() - 1) // 2
        return "".join(map(self.__getitem__, arcs))

    def __missing__(self, arc: Any) -> str:
        lines = arc
        if isinstance(arc, int):
            signs = arc >> 2 * self.line_bits
            lines = [
                (arc >> index * self.line_bits)
                % (1 << self.line_bits)
                * (-1 if signs >> index & 1 else 1)
                for index in (0, 1)
            ]
        self[arc] = text = f"{lines[0]} {lines[1]} "
        return text


class CoverageRecorder:
    """Writes the arcs that coverage.py traces to the log, and divides the log into segments."""

    def __init__(self, source_directory: str, project_directory: str) -> None:
        self.log = open(os.environ["FAULTLINE_LOG"], "ab", buffering=0)
        self.segment_start = 0
        self.roots = (source_directory + os.sep, project_directory + os.sep)
        # An editable install can still resolve to the user's tree, so both roots are included.
        self.coverage = coverage.Coverage(
            data_file=None,
            config_file=False,
            branch=True,
            include=[
                os.path.join(escape_wildcards(root), "*")
                for root in (source_directory, project_directory)
            ],
            omit=["*/site-packages/*", escape_wildcards(__file__)],
        )
        self.coverage.set_option("run:disable_warnings", ["trace-changed"])
        self.coverage.start()
        # Read arcs directly from the collector: coverage.py's database is slower than most tests.
        self.arcs: dict[str, set[Any]] = getattr(self.coverage, "_collector").data
        self.arc_texts = ArcTextCache()
        self.tracer = sys.gettrace()
        os.register_at_fork(before=lambda: self.write_record("!fork"))

    def write_record(self, text: str) -> None:
        data = os.fsencode(text) + b"\0"
        if self.log.write(data) != len(data):
            raise OSError(f"Incomplete write to the coverage log {self.log.name!r}")

    def write_arcs(self) -> None:
        records = []
        for path, live_arcs in list(self.arcs.items()):
            if live_arcs:
                arcs = live_arcs.copy()
                live_arcs.clear()
                records.append(f"a{path}\n{self.arc_texts.format_arcs(arcs)}")
        self.write_record("\0".join(records))

    def end_segment(self) -> Segment:
        """Ends the current segment and returns its start and end offsets in the log."""
        wrap_untraced(self.write_arcs)()
        start, self.segment_start = self.segment_start, self.log.seek(0, os.SEEK_END)
        return start, self.segment_start

    def check_tracer(self) -> None:
        if sys.gettrace() is not self.tracer:
            self.write_record("!tracer")
            sys.settrace(self.tracer)

    def wrap_listing_function(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Wraps `function` to log only calls from project code: pytest lists every directory."""

        def list_and_record(path: Any = ".") -> Any:
            if not isinstance(path, int) and self.is_called_by_project():
                self.write_record("L" + os.path.abspath(os.fsdecode(path or ".")))
            return function(path)

        return list_and_record

    def is_called_by_project(self) -> bool:
        for frame, _ in traceback.walk_stack(sys._getframe(2)):
            if frame.f_globals.get("__name__", "").startswith(("_pytest", "importlib")):
                break
            path = frame.f_code.co_filename
            if path.startswith(self.roots) and "/site-packages/" not in path:
                return path != __file__
        return False


def escape_wildcards(path: str) -> str:
    return "".join("?" if character in "*[]" else character for character in path)


class Worker:
    def __init__(self, recorder: CoverageRecorder) -> None:
        self.recorder = recorder
        self.channel = Channel()
        self.send_event = self.channel.send_event
        self.gc_threshold = gc.get_threshold()
        gc.set_threshold(*LOADING_GC_THRESHOLD)
        self.unloaded: list[dict[str, str]] = []
        self.reports: list[Any] = []
        self.startup_segments: list[Segment] = []
        self.segments: list[Segment] = []
        self.shared_fixture_segments: dict[str, list[Segment]] = {}
        self.used_fixtures: set[str] = set()
        self.listing_functions = {name: getattr(os, name) for name in ("listdir", "scandir")}

    @mark_hook(tryfirst=True)
    def pytest_load_initial_conftests(self) -> None:
        self.startup_segments = [self.recorder.end_segment()]
        for name, function in self.listing_functions.items():
            setattr(os, name, self.recorder.wrap_listing_function(function))

    def pytest_collectreport(self, report: Any) -> None:
        if not report.passed:
            outcome = "error" if report.failed else "skipped"
            self.unloaded.append(
                {"id": report.nodeid, "outcome": outcome, "message": format_message(report)}
            )

    @mark_hook(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Generator[None, Any, None]:
        """Records the setup segments of a shared fixture, which count for each test using it."""
        if fixturedef.scope == "function":
            yield
            return
        self.segments.append(self.recorder.end_segment())
        first_index = len(self.segments)
        yield
        self.segments.append(self.recorder.end_segment())
        key = f"{fixturedef.baseid} {fixturedef.argname}"
        self.shared_fixture_segments.setdefault(key, []).extend(self.segments[first_index:])

    @mark_hook(tryfirst=True)
    def pytest_runtest_teardown(self, item: Any) -> None:
        fixtures = getattr(getattr(item, "_request", None), "_fixture_defs", {})
        self.used_fixtures = {
            f"{fixture.baseid} {fixture.argname}" for fixture in fixtures.values()
        }

    @mark_hook(hookwrapper=True)
    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, None]:
        """Discards the file reads that format a traceback, which are not test dependencies."""
        if call.excinfo:
            self.segments.append(self.recorder.end_segment())
        yield
        if call.excinfo:
            self.recorder.end_segment()

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.reports.append(report)

    @mark_hook(tryfirst=True)
    def pytest_runtestloop(self, session: Any) -> bool:
        for name, function in self.listing_functions.items():
            setattr(os, name, function)
        # Loaded objects are long-lived, so freeze them to exclude them from garbage collection.
        gc.collect()
        gc.freeze()
        if gc.get_threshold() == LOADING_GC_THRESHOLD:
            gc.set_threshold(*self.gc_threshold)
        items = group_items_by_id(session)
        tests = [
            {"id": name, "definition": get_doctest_text(group[0])} for name, group in items.items()
        ]
        self.recorder.check_tracer()
        untrace_internal_hooks(session.config)
        segments = [self.recorder.end_segment()]
        broken = wrap_untraced(find_broken_modules)()
        self.recorder.end_segment()
        self.send_event(
            tests=tests,
            unloaded=self.unloaded,
            broken=broken,
            start_up=self.startup_segments,
            segments=segments,
        )
        for requested_ids, next_request_id in self.channel.read_requests():
            test_ids = [name for name in requested_ids if name in items]
            for name, next_id in zip(test_ids, test_ids[1:] + [next_request_id]):
                self.run_test(session, items[name], items.get(next_id, [None])[0])
            self.send_event(ready=True)
        return True

    def run_test(self, session: Any, items: list[Any], next_test: Any) -> None:
        self.send_event(started=items[0].nodeid)
        self.reports, self.segments, self.used_fixtures = [], [], set()
        # The test announced as next may have been omitted, so tear down its unused fixtures.
        session._setupstate.teardown_exact(items[0])
        for item, next_item in zip(items, items[1:] + [next_test]):
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=next_item)
        session.shouldfail = session.shouldstop = False
        self.recorder.check_tracer()
        self.segments.append(self.recorder.end_segment())
        for key in self.used_fixtures:
            self.segments += self.shared_fixture_segments.get(key, [])
        failed = [report for report in self.reports if report.failed]
        skipped = [report for report in self.reports if report.skipped]
        if failed:
            outcome = "failed" if failed[0].when == "call" else "error"
        else:
            outcome = "skipped" if skipped else "passed"
        self.send_event(
            finished=items[0].nodeid,
            outcome=outcome,
            message=format_message((failed + skipped)[0]) if failed or skipped else "",
            seconds=sum(report.duration for report in self.reports),
            segments=self.segments,
        )


def find_broken_modules() -> list[str]:
    """Imports each FAULTLINE_LATE module in a fork, and returns the paths of those that fail."""
    loaded_paths = {
        vars(module).get("__file__") for module in list(sys.modules.values()) if ismodule(module)
    }
    broken = []
    for path in os.environ["FAULTLINE_LATE"].splitlines():
        if os.path.abspath(path) in loaded_paths:
            continue
        if (child_pid := os.fork()) == 0:
            try:
                import_file(Path(path).absolute())
                os._exit(0)
            finally:
                os._exit(1)
        if os.waitpid(child_pid, 0)[1] != 0:
            broken.append(path)
    return broken


def import_file(path: Path) -> None:
    root = next(parent for parent in path.parents if not (parent / "__init__.py").exists())
    sys.path.append(str(root))
    parts = path.relative_to(root).with_suffix("").parts
    importlib.import_module(".".join(parts).removesuffix(".__init__"))


def format_message(report: Any) -> str:
    if hasattr(report, "wasxfail"):
        return f"expected to fail {report.wasxfail}".strip()
    if isinstance(report.longrepr, tuple):
        return str(report.longrepr[2])
    crash = getattr(report.longrepr, "reprcrash", None)
    headline = str(crash.message).partition("\n")[0] + "\n\n" if crash else ""
    return headline + str(report.longreprtext)[-4000:]


def get_doctest_text(item: Any) -> str:
    """Returns the source and expected output of a doctest, or "" for any other `item`."""
    examples = getattr(getattr(item, "dtest", None), "examples", [])
    return "".join(example.source + example.want for example in examples)


def main() -> int:
    options = prepare_default_options()
    rewrite = importlib.import_module("_pytest.assertion.rewrite")
    setattr(rewrite, "_rewrite_test", wrap_untraced(rewrite._rewrite_test))
    recorder = CoverageRecorder(os.getcwd(), os.environ["FAULTLINE_PROJECT"])
    status = pytest.main(sys.argv[1:] + options, plugins=[Worker(recorder)])
    recorder.coverage.stop()
    return int(status)


if __name__ == "__main__":
    sys.exit(main())
