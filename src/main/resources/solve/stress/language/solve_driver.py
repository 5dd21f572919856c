"""Calls the judge's function of a solution for each puzzle, or runs it as a whole program.

usage: solve_driver.py check | check-file | MODE STACK_MB MODULE [[CLASS].FUNCTION]
MODE is (strings|cells)[-leetcode] or program. A stack of 0 is the default.
"""

from __future__ import annotations

import __future__
import builtins
import faulthandler
import os
import re
import signal
import sys
import threading
import time
import tokenize
import traceback
from types import CodeType, ModuleType, TracebackType
from typing import Any, Callable, NoReturn, cast

HERE = os.path.dirname(os.path.abspath(__file__))
COPY = os.path.join(HERE, "solution_as_saved.py")
SET_LIMIT = sys.setrecursionlimit
JUDGES_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator "
    "io sys json typing array"
).split()

# What a Python before 3.11 says to features that the judges' have.
TOO_OLD = (
    r"(module '\w+' has no attribute|import name) '(cache|lcm|pairwise)'|'(bit_count|remove(pre|suf)fix)'$"
    r"|'(type|ABCMeta)' object is not subscriptable|for \|: .*'(type|ABCMeta|[\w.]*GenericAlias)'"
    r"|'key' is an invalid keyword|(bisect|insort)\w*\(\) takes at most|zip\(\) takes no keyword"
)

# Windows refuses a thread with more.
THREAD_STACK = (255 if os.name == "nt" else 1024) << 20


def own_frames(error: BaseException) -> TracebackType | None:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != COPY:
        frames = frames.tb_next
    return frames


def report(error: BaseException) -> None:
    """Prints a trace that starts in the solution's file."""
    frames = own_frames(error)
    traceback.print_exception(type(error), error, frames, limit=-100, file=sys.__stderr__)
    if sys.version_info < (3, 11) and re.search(TOO_OLD, str(error)):
        print("this needs a newer Python", file=sys.__stderr__)
    depth = sum(1 for _ in traceback.walk_tb(frames))
    if isinstance(error, RecursionError) and sys.version_info >= (3, 12):
        if depth < sys.getrecursionlimit() // 2:
            hint = f"this Python ends a recursion through @cache or other built-in code at {depth} calls"
            print(f"hint: {hint}; direct calls have no such limit", file=sys.__stderr__)


def stop(message: str) -> NoReturn:
    print(message, file=sys.__stderr__)
    os._exit(1)


def compiled(lazy_annotations: bool = False) -> CodeType:
    """An annotation such as list[int] | None is right on a judge, but fails in an older Python."""
    flags = __future__.annotations.compiler_flag if lazy_annotations else 0
    with open(COPY, "rb") as source:
        return cast(CodeType, compile(source.read(), COPY, "exec", flags, dont_inherit=True))


def judges_imports() -> dict[str, Any]:
    """LeetCode's, less those that would hide a built-in such as pow."""
    supplied: dict[str, Any] = {}
    for module in JUDGES_MODULES:
        exec(f"from {module} import *", supplied)
    exec("import " + ", ".join(JUDGES_MODULES), supplied)
    supplied.update({name: type(name, (), {}) for name in ("ListNode", "TreeNode")})
    return {key: supplied[key] for key in supplied.keys() - vars(builtins).keys()}


def run_module(name: str, code: CodeType, supplied: dict[str, Any]) -> dict[str, Any]:
    sys.modules[name] = ModuleType(name)
    namespace = vars(sys.modules[name])
    namespace.update(supplied, __file__=COPY)
    exec(code, namespace)
    return namespace


def load(module: str, leetcode: bool) -> dict[str, Any]:
    try:
        return run_module(module, compiled(sys.version_info < (3, 10)), judges_imports() if leetcode else {})
    except BaseException as error:
        # A file may end by exiting with 0, but LeetCode would then never call the function.
        if isinstance(error, SystemExit) and not error.code and not leetcode:
            return vars(sys.modules[module])
        report(error)
        frames = own_frames(error)
        stop(f"its top level stopped at line {frames.tb_lineno}" if frames else "")


def finder(namespace: dict[str, Any], path: str) -> Callable[[], Any]:
    """What gives the function: as a method, on a new object each time."""
    owner, name = path.split(".")
    if not (owner in namespace if owner else callable(namespace.get(name))):
        stop(f"{name} is neither at its top level nor in a class there")
    if not owner:
        return lambda: namespace[name]
    # A test may have given the class's name to an object of it.
    value = namespace[owner]
    create = value if isinstance(value, type) else type(value)
    return lambda: getattr(create(), name)


def plain(answer: object) -> str:
    """Lists and tuples as lists, and any kind of whole number in digits."""
    if isinstance(answer, (list, tuple)):
        return "[" + ",".join(map(plain, answer)) + "]"
    whole = hasattr(answer, "__index__") and not hasattr(answer, "__len__")
    return str(answer) if whole else ascii(answer).replace("\n", " ")


def call_for_each(module: str, name: str, mode: str, deep: bool) -> NoReturn:
    puzzles, answers = open(f"{HERE}/solve.puzzles"), open(f"{HERE}/solve.answers", "a")
    find = finder(load(module, mode.endswith("-leetcode")), name)
    print("ready", file=answers, flush=True)
    try:
        for header in puzzles:
            count, *numbers = map(int, header.split())
            rows = [next(puzzles).strip() for _ in range(count)]
            if deep:
                # Enough for any path, and no more, so that a recursion without end fails at once.
                SET_LIMIT(10_000 + 8 * count * len(rows[0]))
            grid = [list(row) for row in rows] if mode.startswith("cells") else rows
            start = time.perf_counter()
            answer = plain(find()(*numbers, grid))
            print(int(1e6 * (time.perf_counter() - start)), answer, file=answers, flush=True)
    except Exception as error:
        report(error)
        stop("" if own_frames(error) else "the judge's call cannot be made")
    sys.exit()


def has_large_stack(megabytes: int) -> bool:
    """Whether the main thread has one. On Windows and macOS only another thread can."""
    if sys.platform == "win32":
        return False
    import resource

    return not 0 < resource.getrlimit(resource.RLIMIT_STACK)[0] < (256 + megabytes) << 20


def main(mode: str, stack: str = "0", module: str = "", name: str = "") -> None:
    sys.excepthook = lambda _, error, __: report(error)
    code = compiled()
    if mode == "check-file":
        # Python refuses to run a file that is not in its declared encoding, although compile() takes it.
        try:
            with tokenize.open(COPY) as source:
                source.read()
        except (SyntaxError, UnicodeDecodeError):
            stop("it has text that is not UTF-8, with no encoding declared that fits; save it as UTF-8")
    if mode.startswith("check"):
        return
    if sys.platform != "win32":
        # Java starts its children with this signal blocked.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGQUIT])
        faulthandler.register(signal.SIGQUIT)
    sys.argv[:] = [COPY]
    deep = stack != "0"
    if deep:
        # The limit is ours to set: one that was enough for the judge's tests may not be for ours.
        SET_LIMIT(int(stack) * 8192)
        setattr(sys, "setrecursionlimit", lambda limit: None)

    def run() -> object:
        if mode == "program":
            return run_module(module, code, {})
        call_for_each(module, name, mode, deep)

    if not deep or has_large_stack(int(stack)) or "signal" in code.co_names:
        run()
    else:
        from concurrent.futures import ThreadPoolExecutor

        threading.stack_size(THREAD_STACK)
        ThreadPoolExecutor(1).submit(run).result()


if __name__ == "__main__":
    main(*sys.argv[1:])
