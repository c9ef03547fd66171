"""Runs separate test files: with pytest where the interpreter has it, and else with unittest."""

from __future__ import annotations

import ast
import importlib
import importlib.util
import inspect
import os
import sys
import tempfile
import time
import traceback
import unittest
from typing import Any

from .isolation import set_clocks
from .loading import OutOfTime, limit_time

# CPU time, for one test and for all.
TEST_SECONDS = 10
SUITE_SECONDS = 60


class Results:
    def __init__(self) -> None:
        self.ran = 0
        self.failure: str | None = None
        # Why some tests were not run, with the remedy.
        self.unrun: str | None = None
        self.deadline = time.process_time() + SUITE_SECONDS

    def fail(self, test: str, why: str) -> None:
        self.failure = self.failure or f"{test}: {' '.join(why.split())[:300]}"

    def has_time(self) -> bool:
        """Starts the next test's clocks."""
        set_clocks(TEST_SECONDS + 2, TEST_SECONDS * 6)
        limit_time(TEST_SECONDS)
        if time.process_time() < self.deadline:
            return True
        self.unrun = f"the tests were stopped after {SUITE_SECONDS} s; name fewer files with --tests"
        return False


class _Plugin:
    def __init__(self, results: Results, files: list[str]) -> None:
        self.results, self.files = results, files

    def pytest_load_initial_conftests(self, early_config: Any, args: list[str]) -> None:
        """The project's own options hold, but for those that take the tests to other processes or vary them."""
        early_config.known_args_namespace.cov_source = []
        for plugin, option in (("xdist", "-n0"), ("hypothesispytest", "--hypothesis-seed=0")):
            if early_config.pluginmanager.hasplugin(plugin):
                args.append(option)

    # As `pytest.hookimpl(tryfirst=True)` would, which cannot be imported yet.
    pytest_load_initial_conftests.pytest_impl = {"tryfirst": True}  # type: ignore[attr-defined]

    def pytest_collectstart(self) -> None:
        self.results.has_time()

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        items[:] = [item for item in items if os.path.realpath(item.fspath) in self.files]

    def pytest_runtest_protocol(self) -> bool | None:
        return None if self.results.has_time() else True

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.results.ran += report.when == "call" and not report.skipped
        self.pytest_collectreport(report)

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed:
            lines = report.longreprtext.splitlines()
            errors = [line[1:] for line in lines if line.startswith("E ")] or lines[-1:]
            # A syntax error gives its place first, and its cause last.
            cause = errors[-1:] if len(errors) > 1 and errors[0].lstrip().startswith('File "') else []
            self.results.fail(report.nodeid, ": ".join([*cause, *errors[:1]]))


def _run_pytest(pytest: Any, tests: list[str], results: Results) -> None:
    files = [test if os.path.exists(test) else test.rpartition("::")[0] for test in tests]
    with tempfile.TemporaryDirectory() as scratch, open(os.path.join(scratch, "errors"), "w+") as sys.stderr:
        options = ["-p", "no:randomly", "-o", f"cache_dir={scratch}/cache", f"--basetemp={scratch}/tmp", "--tb=short"]
        # pytest would load the module itself, to rewrite the assertions of the tests that are in it.
        options += ["--assert=plain"] * (files != tests)
        os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = f"{scratch}/hypothesis"
        # pytest refuses a path with `[` or `::` in it, as a folder around the project may have.
        paths = [os.path.join(".", os.path.relpath(test)) for test in tests]
        try:
            status = pytest.main([*options, *paths], plugins=[_Plugin(results, files)])
        except OSError:
            # The project asks for a report, in a folder that cannot be written here.
            status = 0 if results.ran else 3
        if status not in (0, 5) and not results.failure:
            sys.stderr.seek(0)
            results.fail("pytest", sys.stderr.read()[-300:] or f"it exited with {int(status)}")


class _Result(unittest.TestResult):
    def __init__(self, results: Results) -> None:
        super().__init__()
        self.results = results

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        self.shouldStop = not self.results.has_time()


def _import_file(path: str) -> Any:
    root, parts = os.path.dirname(path), [os.path.splitext(os.path.basename(path))[0]]
    while os.path.exists(os.path.join(root, "__init__.py")):
        root, package = os.path.split(root)
        parts.insert(0, package)
    sys.path.insert(0, root)
    # Files in two folders may have one name.
    sys.modules.pop(".".join(parts), None)
    return importlib.import_module(".".join(parts))


def _needs_pytest(path: str) -> bool:
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    imports = [
        ast.unparse(node).split()[1] for node in ast.walk(tree) if isinstance(node, (ast.Import, ast.ImportFrom))
    ]
    return "pytest" in imports or any(
        (isinstance(node, ast.FunctionDef) and node.name.startswith("test") and node.args.args)
        or (isinstance(node, ast.ClassDef) and node.name.startswith("Test") and not node.bases)
        for node in tree.body
    )


def _run_unittest(path: str, results: Results) -> None:
    module = _import_file(path)
    suite = unittest.defaultTestLoader.loadTestsFromModule(module)
    for name, function in vars(module).items():
        if name.startswith("test") and inspect.isfunction(function) and function.__module__ == module.__name__:
            suite.addTest(unittest.FunctionTestCase(function))
    result = _Result(results)
    suite.run(result)
    results.ran += result.testsRun - len(result.skipped)
    for test, trace in result.failures + result.errors:
        errors = [line for line in trace.splitlines()[1:] if line and not line.startswith(" ")]
        results.fail(f"{os.path.basename(path)}::{test.id().split()[0].rpartition('.')[2]}", "".join(errors[:1]))


def _run_without_pytest(tests: list[str], results: Results) -> None:
    for test in tests:
        name = os.path.basename(test)
        try:
            if not os.path.exists(test) or _needs_pytest(test):
                remedy = f"run `{sys.executable} -m pip install pytest`, or give --interpreter a Python that has it"
                results.unrun = f"{name} needs pytest, which this Python lacks: {remedy}"
            elif results.has_time():
                _run_unittest(test, results)
        except unittest.SkipTest:
            pass
        except (Exception, SystemExit) as error:
            results.fail(name, traceback.format_exception_only(type(error), error)[-1])


def run_tests(tests: list[str], project: str | None) -> Results:
    """`tests` are files, or `file::test`. They run as `python -m pytest` would in the project's top folder."""
    results = Results()
    results.has_time()
    if project:
        os.chdir(project)
        sys.path.append(project)
    try:
        if importlib.util.find_spec("pytest"):
            _run_pytest(importlib.import_module("pytest"), tests, results)
        else:
            _run_without_pytest(tests, results)
    except OutOfTime as error:
        results.fail("the tests", str(error))
    limit_time(0)
    if not (results.ran or results.failure or results.unrun):
        names = ", ".join(map(os.path.basename, tests))
        results.unrun = f"no test in {names} ran; name other files with --tests, or give --no-tests"
    return results
