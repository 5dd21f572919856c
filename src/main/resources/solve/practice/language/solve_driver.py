"""Calls the judge's function of a solution for each puzzle, or runs it as a whole program.

usage: solve_driver.py check | (strings|cells|program) STACK_MB name=FUNCTION
"""

from __future__ import annotations

import __future__
import ast
import os
import sys
import threading
import time
import traceback
from typing import Any, Callable, NoReturn, cast

COPY = "solution_as_saved.py"
SET_LIMIT = sys.setrecursionlimit
STARRED = "string re collections heapq bisect copy math random itertools functools operator typing"
MODULES = STARRED.split() + ["sys", "json", "io"]
INPUT = {"input", "stdin"}
MODULE = "solution_as_saved"

# What went wrong at the top level, by the names that were left undefined.
skipped: dict[str, BaseException] = {}


def fail(error: BaseException) -> NoReturn:
    """Prints a trace that starts in the solution's file, and ends the process."""
    if isinstance(error, NameError):
        error = next((cause for name, cause in skipped.items() if f"'{name}'" in str(error)), error)
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != COPY:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-100, file=sys.__stderr__)
    os._exit(1)


def judge_namespace(name: str) -> dict[str, Any]:
    """LeetCode's implicit imports. The built-in names come last, or math would hide pow."""
    namespace: dict[str, Any] = {"__name__": name, "__file__": COPY}
    for module in STARRED.split() + ["builtins"]:
        exec(f"from {module} import *", namespace)
    exec("import " + ", ".join(MODULES), namespace)
    namespace["__name__"] = name
    return namespace


def mentions(node: ast.AST) -> set[str]:
    return {
        part.id if isinstance(part, ast.Name) else part.attr
        for part in ast.walk(node)
        if isinstance(part, (ast.Name, ast.Attribute))
    }


def defines(statement: ast.stmt) -> set[str]:
    """The names that a statement binds; for a class, those of its methods too."""
    if isinstance(statement, ast.FunctionDef):
        return {statement.name}
    if isinstance(statement, ast.ClassDef):
        return {statement.name}.union(*map(defines, statement.body))
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return {(alias.asname or alias.name).split(".")[0] for alias in statement.names}
    return mentions(statement.targets[0]) if isinstance(statement, ast.Assign) else set()


def load(tree: ast.Module, name: str) -> Callable[[], Any]:
    """Runs the top level, less its tests. A statement may fail if the function does not need it."""
    needed, tests = {name}, {name} | INPUT
    for _ in tree.body:
        for statement in tree.body:
            if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                needed |= mentions(statement) if defines(statement) & needed else set()
            if isinstance(statement, ast.FunctionDef) and mentions(statement) & tests:
                tests.add(statement.name)
    namespace = judge_namespace(MODULE)
    sys.modules[MODULE] = type(sys)(MODULE)
    # Annotations stay text, since they may name types that only the judge has.
    flags = __future__.annotations.compiler_flag
    holders: dict[str, Any] = {}
    for statement in tree.body:
        definition = isinstance(statement, (ast.FunctionDef, ast.ClassDef))
        if definition or name in defines(statement) or not mentions(statement) & tests:
            try:
                exec(compile(ast.Module([statement], []), COPY, "exec", flags, True), namespace)
            except BaseException as error:
                skipped.update(dict.fromkeys(defines(statement), error))
                if defines(statement) & needed and not isinstance(statement, ast.Assign):
                    fail(error)
        # A later statement may give the class's name to something else.
        holders.update((key, value) for key, value in namespace.items() if is_holder(key, value, name))
    return finder(holders, name)


def is_holder(key: str, value: object, name: str) -> bool:
    return (key == name and callable(value)) or (isinstance(value, type) and hasattr(value, name))


def finder(holders: dict[str, Any], name: str) -> Callable[[], Any]:
    """What gives the function: as a method, on a new object each time."""
    if name in holders:
        return lambda: holders[name]
    if not holders:
        print(f"{name} is neither at its top level nor in a class there", file=sys.__stderr__)
        os._exit(1)
    owner = holders.get("Solution", list(holders.values())[-1])
    return lambda: getattr(owner(), name)


def plain(answer: object) -> str:
    """Any kind of sequence as a list, and any kind of whole number in digits."""
    if isinstance(answer, (str, bool, dict)) or not hasattr(answer, "__iter__"):
        return repr(answer) if isinstance(answer, str) else str(answer).replace("\n", " ")
    return "[" + ",".join(map(plain, cast("list[object]", answer))) + "]"


def call_for_each(tree: ast.Module, name: str, cells: bool) -> None:
    find = load(tree, name)
    with open("puzzles") as puzzles, open("answers", "a") as answers:
        print("ready", file=answers, flush=True)
        for header in puzzles:
            count, *numbers = map(int, header.split())
            rows = [next(puzzles).strip() for _ in range(count)]
            # Deep enough for any path, and no deeper, so that a recursion without end fails at once.
            if sys.argv[2] != "0":
                SET_LIMIT(10_000 + 8 * count * len(rows[0]))
            grid = [list(row) for row in rows] if cells else rows
            start = time.perf_counter()
            answer = plain(find()(*numbers, grid))
            print(int(1e6 * (time.perf_counter() - start)), answer, file=answers, flush=True)


def run(mode: str, tree: ast.Module) -> None:
    try:
        if mode == "program":
            SET_LIMIT(int(sys.argv[2]) * 8192 or 1000)
            namespace = judge_namespace("__main__")
            del sys.argv[1:]
            exec(compile(tree, COPY, "exec", dont_inherit=True), namespace)
        else:
            call_for_each(tree, sys.argv[3][len("name=") :], mode == "cells")
    except SystemExit as stop:
        sys.stdout.flush()
        os._exit(stop.code if isinstance(stop.code, int) else int(stop.code is not None))
    except BaseException as error:
        fail(error)


def main() -> None:
    try:
        with open(COPY, encoding="utf-8") as source:
            tree = ast.parse(source.read(), COPY)
        compile(tree, COPY, "exec", dont_inherit=True)
    except SyntaxError as error:
        fail(error)
    if sys.argv[1] == "check":
        print(sys.executable)
        return
    sys.path.append(os.environ["SOLVE_HOME"])
    threading.stack_size(int(sys.argv[2]) << 20)
    threading.Thread(target=run, args=(sys.argv[1], tree)).start()


# The limit is ours to set: one that was enough for the judge's tests may not be for ours.
if sys.argv[2:3] != ["0"]:
    setattr(sys, "setrecursionlimit", lambda limit: None)
main()
