"""Making a stranger's endless loop raise, so that the sampled deal which led to it is dropped.

Bots guess at hidden cards, and rules that are right for every real deal may never finish on a
guessed one. Turns of a loop are counted, not timed, so a seeded game goes the same way everywhere.
"""

import ast
import inspect
import itertools
import linecache
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from dozen.engine.errors import DozenError

MOST_TURNS = 100_000

_DOZEN = Path(__file__).parents[2]
_COUNTER = "@counted"  # no program can have such a name
_ENDLESS = ("count", "cycle")  # of itertools


def limit_loops(rules: type) -> None:
    """Count the loops of a class's methods, and of what they call in the files beside them."""
    waiting = [each for kind in rules.__mro__ for each in _methods(kind)]
    waiting = [each for each in waiting if each.__name__ != "__init__"]
    folders = {each for each in set(map(_folder, waiting)) if not each.is_relative_to(_DOZEN)}
    done: set[FunctionType] = set()
    while waiting:
        function = waiting.pop()
        if function not in done and _folder(function) in folders:
            done.add(function)
            waiting += _called_by(function)
            file = function.__code__.co_filename
            source = "".join(linecache.getlines(file, function.__globals__))
            if counted := _rewritten(source, file).get(function.__code__):
                function.__globals__[_COUNTER] = _counted
                function.__code__ = counted


def _counted(turns: Iterable[object] | None = None) -> Iterator[object]:
    each = itertools.repeat(True) if turns is None else iter(turns)
    yield from itertools.islice(each, MOST_TURNS)
    for _ in each:
        raise DozenError(f"A loop in the rules went round {MOST_TURNS:,} times without ending.")


def _folder(function: FunctionType) -> Path:
    return Path(function.__code__.co_filename).parent


def _methods(kind: type) -> list[FunctionType]:
    return [each for value in vars(kind).values() for each in _function(value)]


def _function(value: Any) -> list[FunctionType]:
    found = inspect.unwrap(value) if callable(value) or isinstance(value, classmethod) else value
    return [found] if isinstance(found, FunctionType) else []


def _called_by(function: FunctionType) -> list[FunctionType]:
    names = {name for code in _within(function.__code__) for name in code.co_names}
    values = [function.__globals__.get(name) for name in names]
    values += [vars(each).get(name) for each in filter(inspect.ismodule, values) for name in names]
    return [
        each
        for value in values
        for each in (_methods(value) if isinstance(value, type) else _function(value))
    ]


def _within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from _within(each)


@lru_cache(maxsize=16)
def _rewritten(source: str, file: str) -> dict[CodeType, CodeType]:
    """Each function's code with its loops counted. One that was edited since it ran is not here."""
    try:
        plain = compile(source, file, "exec", dont_inherit=True)
    except SyntaxError:
        return {}
    tree = ast.fix_missing_locations(_Counting().visit(ast.parse(source)))
    counted = _within(compile(tree, file, "exec", dont_inherit=True))
    by_place = {(code.co_qualname, code.co_firstlineno): code for code in counted}
    return {code: by_place[code.co_qualname, code.co_firstlineno] for code in _within(plain)}


class _Counting(ast.NodeTransformer):
    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        """`turns = counted()`, and then `while turns.__next__() and ...`."""
        self.generic_visit(loop)
        turns = f"@turns{loop.lineno}"
        start = ast.Assign([ast.Name(turns, ast.Store())], _count())
        step = ast.Call(ast.Attribute(ast.Name(turns, ast.Load()), "__next__", ast.Load()), [], [])
        loop.test = ast.BoolOp(ast.And(), [step, loop.test])
        return [ast.copy_location(start, loop), loop]

    def visit_For(self, loop: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(loop)
        if isinstance(loop.iter, ast.Call) and ast.unparse(loop.iter.func).endswith(_ENDLESS):
            loop.iter = _count(loop.iter)
        return loop

    def visit_comprehension(self, loop: ast.comprehension) -> ast.AST:
        return self.visit_For(loop)


def _count(*turns: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(_COUNTER, ast.Load()), list(turns), [])
