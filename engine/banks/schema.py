"""The JSON Schema of banks and blueprints, for completion in editors."""

import json

from pydantic.json_schema import models_json_schema

from examfit.engine.banks.model import Bank, Exam


def schema_text() -> str:
    # Draft 7 is the newest that YAML editors all follow.
    roots, shared = models_json_schema(
        [(Bank, "validation"), (Exam, "validation")], ref_template="#/definitions/{model}"
    )
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "examfit bank or exam blueprint",
        "type": "object",
        "if": {"required": ["exam"]},
        "then": roots[Exam, "validation"],
        "else": roots[Bank, "validation"],
        "definitions": shared["$defs"],
    }
    return json.dumps(schema, indent=2) + "\n"
