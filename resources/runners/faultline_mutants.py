"""Runs each mutant in a fork of one pytest session.

See engine/runners/worker/WorkerMutantRunner.h for the protocol.
"""

from __future__ import annotations

import builtins
import gc
import importlib
import mmap
import os
import signal
import sys
from typing import Any

import pytest
from faultline_session import Channel, group_items_by_id, mark_hook, prepare_default_options

FINISHED = 2**32 - 1


class MutantWorker:
    def __init__(self) -> None:
        self.channel = Channel()
        self.shared_memory = mmap.mmap(-1, 4)

    @property
    def test_index(self) -> int:
        """Index of the child's current test, shared so that the parent can read it on a crash."""
        return int.from_bytes(self.shared_memory[:], "little")

    @test_index.setter
    def test_index(self, value: int) -> None:
        self.shared_memory[:] = value.to_bytes(4, "little")

    @mark_hook(tryfirst=True)
    def pytest_runtestloop(self, session: Any) -> bool:
        items = group_items_by_id(session)
        for item in session.items:
            # Tracebacks are unused, and formatting one takes longer than most tests.
            item.repr_failure = item._repr_failure_py = lambda *arguments, **keywords: ""
        gc.collect()
        gc.freeze()
        self.channel.send_event(tests=[{"id": test_id} for test_id in items])
        for test_ids, payload in self.channel.read_requests():
            mutant, stops_at_first_kill, *cpu_limits = payload.split()
            tests = [
                (items[test_id], float(cpu_limit))
                for test_id, cpu_limit in zip(test_ids, cpu_limits)
            ]
            self.run_mutant(session, mutant, tests, stops_at_first_kill == "1")
            self.channel.send_event(ready=True)
        return True

    def run_mutant(
        self,
        session: Any,
        mutant: str,
        tests: list[tuple[list[Any], float]],
        stops_at_first_kill: bool,
    ) -> None:
        self.test_index = 0
        while self.test_index < len(tests):
            child_pid = os.fork()
            if child_pid == 0:
                try:
                    os.environ["FAULTLINE_MUTANT"] = mutant
                    setattr(builtins, "_faultline_mutant", int(mutant))
                    self.run_tests(session, tests, stops_at_first_kill)
                finally:
                    os._exit(0)
            status = os.waitstatus_to_exitcode(os.waitpid(child_pid, 0)[1])
            if self.test_index < len(tests):
                outcome = "timeout" if status == -signal.SIGPROF else "error"
                self.channel.send_event(
                    finished=tests[self.test_index][0][0].nodeid, outcome=outcome
                )
                self.test_index = FINISHED if stops_at_first_kill else self.test_index + 1

    def run_tests(
        self, session: Any, tests: list[tuple[list[Any], float]], stops_at_first_kill: bool
    ) -> None:
        run_protocol = importlib.import_module("_pytest.runner").runtestprotocol
        while self.test_index < len(tests):
            items, cpu_limit = tests[self.test_index]
            next_test = (
                tests[self.test_index + 1][0][0] if self.test_index + 1 < len(tests) else None
            )
            self.channel.send_event(started=items[0].nodeid)
            # The extra 0.2 seconds cover copy-on-write page faults and lazy imports after fork.
            signal.setitimer(signal.ITIMER_PROF, cpu_limit + 0.2)
            failed = False
            for item, next_item in zip(items, items[1:] + [next_test]):
                failed |= any(
                    report.failed for report in run_protocol(item, log=False, nextitem=next_item)
                )
            signal.setitimer(signal.ITIMER_PROF, 0)
            self.channel.send_event(
                finished=items[0].nodeid, outcome="failed" if failed else "passed"
            )
            self.test_index = FINISHED if failed and stops_at_first_kill else self.test_index + 1
        session._setupstate.teardown_exact(None)


def main() -> int:
    options = prepare_default_options() + [
        f"--basetemp={os.environ['FAULTLINE_LOG']}.temp",
        "--assert=plain",
    ]
    return int(pytest.main(sys.argv[1:] + options, plugins=[MutantWorker()]))


if __name__ == "__main__":
    sys.exit(main())
