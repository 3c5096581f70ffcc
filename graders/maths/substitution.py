"""Names replaced by what they stand for."""

from collections.abc import Mapping

from examfit.graders.maths.derivative import at_index
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tree import Element, Expression, Name, Node, op, rebuilt


def substituted(node: Node, definitions: Mapping[str, Expression]) -> Node:
    if isinstance(node, Name) and node.name in definitions and not definitions[node.name].free:
        return substituted(definitions[node.name].tree, definitions)
    if isinstance(node, Element) and node.index and node.vector in definitions:
        body = definitions[node.vector]
        if not body.free:  # defined as a whole, as in e = y - X b
            return op("entry", substituted(body.tree, definitions), node.index)
        return at_index(substituted(body.tree, definitions), body.free[0][0], node.index)
    return rebuilt(node, lambda child: substituted(child, definitions))


def customary(setting: Setting) -> dict[str, Expression]:
    """The definitions that come from the library, and not from the question."""
    declared = setting.vocabulary.declared.symbols
    return {name: body for name, body in setting.definitions.items() if name not in declared}
