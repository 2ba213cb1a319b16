"""Derive a student's notebook from one that has the solutions."""

import ast
from contextlib import suppress
from copy import deepcopy

from nbformat import NotebookNode, v4

from helpers.errors import NoteprobeError
from helpers.publish.markup import is_solution
from helpers.show.answers import seal

WRITE_HERE = "*Write your answer here.*"


def without_solutions(notebook: NotebookNode) -> NotebookNode:
    """Leave a blank for each solution, and a check for each that is code."""
    student = deepcopy(notebook)
    student.metadata.pop("jupytext", None)  # it has no script to be paired with
    student.cells = []
    for cell in notebook.cells:
        if not is_solution(cell):
            student.cells.append(cell)
        elif cell.cell_type == "code":
            blank, check = _blank_and_check(cell.source)
            student.cells += [_cell("code", blank, "answer"), _cell("code", check, "check")]
            student.cells[-1].metadata["jupyter"] = {"source_hidden": True}  # it holds the hint
        elif "check" not in student.cells[-1].metadata.get("tags", []):
            student.cells.append(_cell("markdown", WRITE_HERE, "answer"))
    return student


def _cell(kind: str, source: str, tag: str) -> NotebookNode:
    make = v4.new_code_cell if kind == "code" else v4.new_markdown_cell
    cell: NotebookNode = make(source, metadata={"tags": [tag]})  # type: ignore[no-untyped-call]
    return cell


def _blank_and_check(solution: str) -> tuple[str, str]:
    """Read the line that ends a solution: ``page.check(name, literal, hint)``."""
    with suppress(SyntaxError, ValueError):
        match ast.parse(solution).body[-1:]:
            case [ast.Expr(ast.Call(ast.Attribute(attr="check"), [ast.Name(name), right, hint]))]:
                sealed = seal(ast.literal_eval(right))
                check = f"page.check({name}, sealed={sealed!r}, hint={ast.unparse(hint)})"
                return f"{name} = ...  # put your answer in place of the dots", check
    raise NoteprobeError(
        "A solution must end in page.check(name, right, hint), with the right answer written "
        f"out. This one does not:\n\n{solution}"
    )
