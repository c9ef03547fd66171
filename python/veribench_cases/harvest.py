"""Runs the module's own tests, and notes which functions they exercise and with what."""

from __future__ import annotations

import ast
import functools
import inspect
import os
import random
import sys
from typing import Any, Callable, NamedTuple

from .classes.recording import Observer, Usage
from .functions import Recorder, recording
from .importing import Substitute, forget_own_modules
from .isolation import set_clocks
from .loading import OutOfTime, define, execute, explain, limit_time, new_module
from .methods import methods_named_in, watch_methods
from .program import Program
from .source import RUNNERS, Source, callee, calls_in, is_main_block, is_test_class, names_in, required
from .values import Inexpressible, Value, freeze

TEST_SECONDS = 10
MAX_EXAMPLES = 400


class Example(NamedTuple):
    # By parameter name; those left to their defaults are absent.
    given: dict[str, Value]
    returned: bool


class Harvest:
    def __init__(self) -> None:
        self.ran = 0
        self.failure: str | None = None
        # Why some tests were not run, with the remedy.
        self.unrun: str | None = None
        self.checked: set[str] = set()
        self.called: set[str] = set()
        # Those called outside a `check(candidate)`, whose other calls only help it to judge the candidate.
        self.direct: set[str] = set()
        self.methods: set[str] = set()
        self.usage = Usage()
        self.examples: dict[str, dict[str, Example]] = {}
        # Why a parameter's value could not be kept, by function and parameter.
        self.refused: dict[tuple[str, str], str] = {}


class _Tests:
    def __init__(self, name: str, source: Source) -> None:
        self.source, self.harvest = source, Harvest()
        self.scope = new_module(name, source)
        self.depth, self.testing, self.checking = 0, True, False
        self.started: set[str] = set()
        self.observer = Observer(self, self.harvest.usage)

    def fail(self, why: str) -> None:
        self.harvest.failure = self.harvest.failure or why

    def attempt(self, test: Callable[[], Any], counts: bool = True) -> None:
        self.harvest.ran += counts
        try:
            test()
        except OutOfTime:
            raise
        except BaseException as error:
            if not (isinstance(error, SystemExit) and not error.code):
                self.fail(explain(error, self.source))

    def spy_on_test(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def spy(*args: Any, **keywords: Any) -> Any:
            self.started.add(name)
            given = (*args, *keywords.values())
            candidates = [n for n in self.source.ordinary if any(self.scope.get(n) is arg for arg in given)]
            self.harvest.checked.update(candidates)
            outer, self.checking = self.checking, self.checking or bool(candidates)
            try:
                result = function(*args, **keywords)
            finally:
                self.checking = outer
            if result is False and name != "main":
                self.fail(f"`{name}` returned False")
            return result

        return spy

    def spy_on(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        signature, examples = inspect.signature(function), self.harvest.examples.setdefault(name, {})

        def spy(*args: Any, **keywords: Any) -> Any:
            if self.depth == 0 and self.testing:
                self.harvest.called.add(name)
                if not self.checking:
                    self.harvest.direct.add(name)
            # Calls from other functions are examples too, for a helper that is named as the entry.
            room = MAX_EXAMPLES if self.depth == 0 else 0 if name in self.harvest.called else 8
            if self.depth == 0:
                args, keywords = tuple(map(recording, args)), {key: recording(arg) for key, arg in keywords.items()}
            given = self.copy_arguments(name, signature, args, keywords) if len(examples) < room else None
            returned = False
            self.depth += 1
            try:
                result = function(*args, **keywords)
                returned = True
                return result
            finally:
                self.depth -= 1
                given = given and self.with_tables(name, given)
                if given is not None:
                    examples[repr(given)] = Example(given, returned)

        for extra in ("cache_clear", "cache_info"):
            if hasattr(function, extra):
                setattr(spy, extra, getattr(function, extra))
        return spy

    def copy_arguments(self, name: str, signature: inspect.Signature, args: tuple, keywords: dict) -> dict | None:
        given = {}
        try:
            for parameter, value in signature.bind(*args, **keywords).arguments.items():
                given[parameter] = value if isinstance(value, Recorder) else freeze(value)
        except Inexpressible as error:
            self.harvest.refused[name, parameter] = str(error)
            return None
        except TypeError:
            return None
        return given

    def with_tables(self, name: str, given: dict) -> dict | None:
        """Once the call is over, it is known what the functions among its arguments were asked."""
        for parameter, value in given.items():
            try:
                given[parameter] = value.table() if isinstance(value, Recorder) else value
            except Inexpressible as error:
                self.harvest.refused[name, parameter] = str(error)
                return None
        return given

    def run_top_level(self, with_scripts: bool = True) -> None:
        source = self.source
        scripts = [statement for statement in source.tree.body if source.runs_tests(statement)]
        variables = (
            set().union(*map(names_in, scripts)) - set(source.functions) - set(self.scope.get("__builtins__", ()))
        )
        for function in source.ordinary:
            variables -= names_in(source.functions[function])
        for statement in source.tree.body:
            if statement in scripts and with_scripts:
                self.testing = True
                body = statement.body if is_main_block(statement) else [statement]
                body = [part for part in body if not any(callee(call) in RUNNERS for call in calls_in(part))]
                self.harvest.ran += sum(map(source.runs_tests, body))
                self.attempt(lambda: execute(body, source, self.scope), counts=False)
            elif is_main_block(statement) or not source.is_script(statement):
                # `result = f(1)` belongs to the tests if only they use `result`.
                self.testing = bool(names_in(statement) & variables)
                body = statement.orelse if is_main_block(statement) else [statement]
                self.attempt(lambda: define(body, source, self.scope), counts=False)
                self.install_spy(statement)
        self.testing = True

    def install_spy(self, statement: ast.stmt) -> None:
        name = getattr(statement, "name", "")
        function = self.scope.get(name)
        if self.source.functions.get(name) is statement and callable(function):
            spy = self.spy_on_test if name in self.source.tests else self.spy_on
            self.scope[name] = functools.wraps(function)(spy(name, function))
            if name not in self.source.tests:
                self.scope[name] = self.observer.watch_function(name, self.scope[name])
        elif isinstance(statement, ast.ClassDef) and not is_test_class(statement) and isinstance(function, type):
            self.observer.watch_class(function)

    def run_functions(self, fallback: list[str]) -> None:
        for name in self.source.tests:
            wanted = required(self.source.functions[name])
            if name in self.started or name == "main":
                continue
            if wanted == 0:
                self.attempt(self.scope[name])
            elif name == "check" and wanted == len(fallback):
                self.attempt(lambda: self.scope[name](*[self.scope[entry] for entry in fallback]))

    def run_classes(self) -> None:
        for statement in filter(is_test_class, self.source.tree.body):
            import unittest

            cls = self.scope[statement.name]
            if not issubclass(cls, unittest.TestCase):
                for method in [method for method in vars(cls) if method.startswith("test")]:
                    self.attempt(lambda: getattr(cls(), method)())
                continue
            result = unittest.TestResult()
            unittest.defaultTestLoader.loadTestsFromTestCase(cls).run(result)
            self.harvest.ran += result.testsRun
            for test, trace in result.failures + result.errors:
                errors = [line for line in trace.splitlines()[1:] if line and not line.startswith(" ")]
                self.fail(f"{test.id().partition('.')[2]}: {''.join(errors[:1])[:300]}")

    def run_doctests(self) -> None:
        owners = [
            self.source.tree,
            *(n for n in self.source.tree.body if isinstance(n, (ast.FunctionDef, ast.ClassDef))),
        ]
        # Examples often write `module.function` without importing the module.
        itself = {os.path.basename(self.source.filename).removesuffix(".py"): sys.modules[self.scope["__name__"]]}
        for text in [text for text in map(ast.get_docstring, owners) if text and ">>>" in text]:
            import doctest

            reports: list[str] = []
            try:
                test = doctest.DocTestParser().get_doctest(text, {**itself, **self.scope}, "doctest", None, 0)
            except ValueError as error:
                self.fail(f"a doctest cannot be read: {error}")
                continue
            self.harvest.ran += doctest.DocTestRunner(verbose=False).run(test, out=reports.append).attempted
            if reports:
                self.fail("doctest " + " ".join(reports[0].partition("Failed example:")[2].split())[:300])

    def run_own(self, fallback: list[str]) -> None:
        self.run_top_level()
        self.run_functions(fallback)
        self.run_classes()
        self.run_doctests()

    def run_imported(self, scope: dict[str, Any]) -> None:
        self.scope = scope
        self.run_top_level(with_scripts=False)


def _run_elsewhere(program: Program, tests: _Tests, for_pytest: list[str]) -> None:
    """The tests that import the module: those of the module that imports an entry from it, and separate files."""
    found = tests.harvest
    forget_own_modules()
    Substitute(program.name, program.source.filename, tests.run_imported).install()
    if program.importer:
        importer = _Tests(program.importer.name, program.importer.source)
        importer.run_own([])
        found.ran, found.failure = found.ran + importer.harvest.ran, found.failure or importer.harvest.failure
        forget_own_modules()
    if program.tests or for_pytest:
        from .runners import run_tests

        results = run_tests([*program.tests, *for_pytest], program.project)
        found.ran, found.failure, found.unrun = found.ran + results.ran, found.failure or results.failure, results.unrun


def harvest(program: Program, fallback: list[str]) -> Harvest:
    """`fallback` is passed to a `check` that the module never calls itself."""
    source = program.source
    tests = _Tests(program.name, source)
    random.seed(0)
    set_clocks(TEST_SECONDS + 2, TEST_SECONDS * 6)
    limit_time(TEST_SECONDS)
    watch_methods(source, tests.harvest.methods, lambda: tests.testing)
    try:
        tests.run_own(fallback)
        # Those that take a fixture or parameters.
        waiting = [name for name in source.tests if name.startswith("test") and name not in tests.started]
        is_for_pytest = program.project is not None and "pytest" in names_in(source.tree)
        for_pytest = [f"{source.filename}::{name}" for name in waiting if is_for_pytest]
        if program.importer or program.tests or for_pytest:
            _run_elsewhere(program, tests, for_pytest)
    except OutOfTime as error:
        tests.fail(f"the tests were {error}")
    limit_time(0)
    # Of a test that did not run, its text is all there is to go by.
    unrun = [source.functions[name] for name in source.tests if name not in tests.started and name != "main"]
    tests.harvest.methods.update(methods_named_in(source, unrun))
    return tests.harvest
