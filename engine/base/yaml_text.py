"""YAML as a person would write it."""

from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # list items stand under their field, not beside it

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _string(dumper: _Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


def _one_line(dumper: _Dumper, items: tuple[str, ...]) -> yaml.Node:
    fits = sum(map(len, items)) < 70 and not any(set(item) & set("\n()") for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=fits)


_Dumper.add_representer(str, _string)
_Dumper.add_representer(tuple, _one_line)


def as_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96)


def nodes_as_yaml(node: yaml.Node) -> str:
    """Each value keeps the quotes and brackets that it was read with."""
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=96))
