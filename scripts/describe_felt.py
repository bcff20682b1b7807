"""Print, as JSON, what felt/build.js takes from Python: the messages' schema, and the page's sentences."""

import json
import sys
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from bot.web.felt.board import LayoutShown
from bot.web.felt.page import PageWords
from bot.web.felt.protocol import Asked, Hello, Told
from scripts.extract_words import on_the_page


class _Schema(GenerateJsonSchema):
    def field_title_should_be_set(self, _schema: object) -> bool:
        """Give no field a title, as the generator would make a named type of each."""
        return False


def _described(messages: Any) -> dict[str, Any]:  # noqa: ANN401
    return TypeAdapter(messages).json_schema(schema_generator=_Schema)


def schema() -> dict[str, Any]:
    told = _described(Told)
    for shape in told["$defs"].values():
        shape["required"] = list(shape["properties"])
    # Only these may leave out a field that has its default value.
    shapes = told["$defs"] | _described(LayoutShown | PageWords | Hello | Asked)["$defs"]
    shapes["Board"]["required"] += ["areas", "spots"]  # No board is without them.
    shapes["Received"] = {"anyOf": [*told["anyOf"], {"$ref": "#/$defs/LayoutShown"}]}
    # The generator leaves out whatever the schema's root does not lead to.
    return {"anyOf": [{"$ref": f"#/$defs/{name}"} for name in shapes], "$defs": shapes}


if __name__ == "__main__":
    json.dump({"schema": schema(), "sentences": on_the_page()}, sys.stdout)
