"""The mutants that mutmut's operators make of a file, and a seeded sample of them.

mutmut's own walk passes over decorated functions and all code outside functions. This one passes
over only annotations, calls to a log, and the two bits of the IRC layer that are not logic.
"""

import re
from dataclasses import dataclass
from difflib import ndiff
from functools import cache
from pathlib import Path
from random import Random

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

# They only hand settings and bytes to `ssl` and the `irc` package, which takes a server to judge.
NEED_A_SERVER = ("Wire", "tls_context")

_MUTABLE = (cst.BaseExpression, cst.BaseSmallStatement, cst.BaseCompOp, cst.ComparisonTarget)


@dataclass(frozen=True)
class Mutant:
    path: Path
    lines: range
    old: cst.CSTNode
    new: cst.CSTNode

    def source(self) -> str:
        return _parse(self.path).module.deep_replace(self.old, self.new).code

    def describe(self, source: str) -> str:
        lines = list(ndiff(self.path.read_text().splitlines(), source.splitlines()))
        shown = [line for line in lines if line[0] == "+"] or [x for x in lines if x[0] == "-"]
        was = _parse(self.path).module.code_for_node(self.old)
        now, was = (re.sub(r"\s+", " ", text) for text in (" ".join(shown), was))
        return f"{self.path}:{self.lines[0]} {now[:160]}   [was {was[:80]}]"


def sample(place: Path, size: int, seed: int) -> tuple[list[Mutant], int]:
    """From a file or a folder; and how many mutants it has in all."""
    paths = sorted(place.rglob("*.py")) if place.is_dir() else [place]
    every = [mutant for path in paths for mutant in _mutants(path)]
    Random(seed).shuffle(every)
    return every[:size], len(every)


@cache
def _parse(path: Path) -> MetadataWrapper:
    return MetadataWrapper(cst.parse_module(path.read_text()), unsafe_skip_copy=True)


def _mutants(path: Path):
    parsed = _parse(path)
    positions = parsed.resolve(PositionProvider)
    for node in _walk(parsed.module):
        for kind, _, operator in mutation_operators:
            for new in operator(node) if isinstance(node, kind) else ():
                lines = range(positions[node].start.line, positions[node].end.line + 1)
                yield Mutant(path, lines, node, new)


def _walk(node: cst.CSTNode):
    match node:
        case (
            cst.Annotation()
            | cst.Call(func=cst.Attribute(value=cst.Name("log")) | cst.Name("log_fault"))
            | cst.Assign(targets=[cst.AssignTarget(target=cst.Name("log"))])
        ):
            return
        case cst.ClassDef() | cst.FunctionDef() if node.name.value in NEED_A_SERVER:
            return
    if isinstance(node, (*_MUTABLE, cst.Match)):
        yield node
    for child in node.children:
        yield from _walk(child)
