"""The small changes that cosmic-ray can make to a folder, and a seeded sample of them."""

import ast
import re
from hashlib import sha256

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.plugins import get_operator
from cosmic_ray.work_item import MutationSpec

SWAPS = {
    "Comparison": "Lt_LtE LtE_Lt Gt_GtE GtE_Gt Eq_NotEq NotEq_Eq Is_IsNot IsNot_Is",
    "Binary": "Add_Sub Sub_Add Mul_Add Div_Mul FloorDiv_Mul BitOr_BitAnd BitAnd_BitOr",
    "Unary": "Delete_Not Delete_USub Delete_Invert",
}
OPERATORS = [
    *(f"Replace{kind}Operator_{swap}" for kind, swaps in SWAPS.items() for swap in swaps.split()),
    *("ReplaceAndWithOr", "ReplaceOrWithAnd", "ReplaceTrueWithFalse", "ReplaceFalseWithTrue"),
    *("ReplaceBreakWithContinue", "ReplaceContinueWithBreak", "NumberReplacer"),
]
"""The slips that a programmer might make. Most of the others, such as `<<` for `+`, only crash."""

EXAMPLE_OR_METER = re.compile(r"Operation|count|(.*\.)?count_(steps|held|dealing)|(work|cost)\..*")


def sample(folder, size, seed):
    """Some changes, and how many there are. Editing other lines does not move one in or out."""
    ranked = {}
    for path in sorted(folder.rglob("*.py")):
        if path.name in ("operations.py", "cost.py"):  # Examples, and the meter's prices.
            continue
        lines = path.read_text().splitlines()
        for change in changes_to(path):
            row, column = change.start_pos
            name = f"{seed} {path.name} {lines[row - 1]} {column} {change.operator_name}"
            while (rank := sha256(name.encode()).digest()) in ranked:
                name += " again"
            ranked[rank] = change
    return [ranked[rank] for rank in sorted(ranked)[:size]], len(ranked)


def changes_to(path):
    source = path.read_text()
    nodes = list(ast_nodes(get_ast(source)))
    spans = [
        ((part.lineno, part.col_offset), (part.end_lineno, part.end_col_offset))
        for node in ast.walk(ast.parse(source))
        for part in not_rules(node)
    ]
    for name in (f"core/{each}" for each in OPERATORS):
        operator = get_operator(name)()
        places = (place for node in nodes for place in operator.mutation_positions(node))
        for occurrence, (start, end) in enumerate(places):
            if not any(first <= start < last for first, last in spans):
                yield MutationSpec(path, name, occurrence, start, end)


def not_rules(node):
    """The parts of a node that no case can be about: types, wording, examples and the meter."""
    match node:
        case ast.arg(annotation=part) | ast.AnnAssign(annotation=part):
            return [part] if part else []
        case ast.FunctionDef():
            return [*node.decorator_list, *filter(None, [node.returns])]
        case ast.ClassDef():
            return node.keywords
        case ast.JoinedStr() | ast.Subscript(value=ast.Name("Annotated")) | ast.keyword("strict"):
            return [node]
        case ast.IfExp(body=ast.JoinedStr()) | ast.IfExp(orelse=ast.JoinedStr()):
            return [node]
        case ast.Call() if EXAMPLE_OR_METER.fullmatch(ast.unparse(node.func)):
            return [node]
    return []
