"""The OpenAPI document, made from the endpoints and their models."""

from functools import cache
from http import HTTPStatus
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from bot.features.api.http.endpoints import ENDPOINTS, Endpoint
from bot.features.api.http.errors import CODES, HEADERS
from bot.features.api.http.models import Error

_SCHEMAS = "#/components/schemas/"
_TRANSFERS_ONLY = (HTTPStatus.CONFLICT, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


@cache
def document() -> dict[str, Any]:
    paths: dict[str, dict[str, Any]] = {}
    models: list[type[BaseModel]] = [Error]
    for endpoint in ENDPOINTS:
        paths.setdefault(endpoint.route, {})[endpoint.method.lower()] = _operation(endpoint)
        models += filter(None, [endpoint.answer, endpoint.parts.get("body")])
    _, schemas = models_json_schema([(m, "validation") for m in models], ref_template=_SCHEMAS + "{model}")
    key = {"type": "http", "scheme": "bearer", "description": "The server's key, from `/casino api`."}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Croupier",
            "version": "1",
            "description": "Read a Discord server's wallets of play chips, and pay into them.",
        },
        "security": [{"key": []}],
        "paths": paths,
        "components": {"schemas": schemas["$defs"], "securitySchemes": {"key": key}},
    }


def _operation(endpoint: Endpoint) -> dict[str, Any]:
    parameters = _parameters("path", endpoint.path)
    operation: dict[str, Any] = {"operationId": endpoint.handler.__name__, "summary": endpoint.summary}
    for part, model in endpoint.parts.items():
        if part == "body":
            operation["requestBody"] = {"required": True, "content": _content(model)}
        else:
            parameters += _parameters(part, model)
    errors = {
        str(status.value): _error(status)
        for status in CODES
        if endpoint.method == "POST" or status not in _TRANSFERS_ONLY
    }
    done = {"description": endpoint.summary, "content": _content(endpoint.answer)}
    return operation | {"parameters": parameters, "responses": {"200": done, **errors}}


def _parameters(part: str, model: type[BaseModel]) -> list[dict[str, Any]]:
    whole = model.model_json_schema()
    return [
        {"name": name, "in": part, "required": name in whole.get("required", ()), "schema": schema}
        | ({"description": schema["description"]} if "description" in schema else {})
        for name, schema in whole["properties"].items()
    ]


def _error(status: HTTPStatus) -> dict[str, Any]:
    headers = {name: {"required": True, "schema": {"type": "string"}} for name in HEADERS.get(status, ())}
    codes = ", ".join(f"`{code}`" for code in CODES[status])
    return {"description": f"Refused: {codes}", "headers": headers, "content": _content(Error)}


def _content(model: type[BaseModel]) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": _SCHEMAS + model.__name__}}}
