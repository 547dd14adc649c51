"""The OpenAPI description, written from the operations' own signatures."""

from collections.abc import Iterable
from functools import cache, reduce
from inspect import Parameter, Signature
from operator import or_
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from fastapi import FastAPI, Query, Security
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field, create_model

from dozen.api.messages.shapes import TableJson
from dozen.api.operation import Operation

_TOKEN = Security(HTTPBearer(scheme_name="Seat token"))


class Seated(BaseModel):
    id: str
    seat: int
    token: str


class Made(BaseModel):
    version: int
    moves: list[str]


class Problem(BaseModel):
    detail: str = Field(description="One sentence, fit to show to a person.")
    code: str = Field(description="A stable word, for programs.")


# By the name of the operation's function.
ANSWERS = {"make_table": Seated, "join_table": Seated, "make_moves": Made, "see_table": TableJson}
EXAMPLES = {
    "make_table": {"game": "one-left", "name": "Ada", "seats": ["human", "smart"]},
    "make_moves": {"moves": ["draw"]},
}


@cache
def as_model(shape: Any) -> Any:
    """With a model for each TypedDict in it, since pydantic takes none before Python 3.12."""
    if is_typeddict(shape):
        fields: dict[str, Any] = {
            key: (as_model(part), ... if key in shape.__required_keys__ else None)
            for key, part in get_type_hints(shape).items()
        }
        return create_model(shape.__name__.removesuffix("Json"), __doc__=shape.__doc__, **fields)
    origin, inside = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        return reduce(or_, map(as_model, inside))
    return origin[tuple(map(as_model, inside))] if origin in (list, dict) else shape


def describe(app: FastAPI, operations: Iterable[Operation]) -> None:
    """Have /openapi.json hold the operations too. It is written when it is first asked for."""

    @cache
    def openapi() -> dict[str, Any]:
        routes = [*map(_described, operations), *app.routes]
        return get_openapi(
            title=app.title, version=app.version, description=app.description, routes=routes
        )

    app.openapi = openapi  # type: ignore[method-assign]


def _described(operation: Operation) -> APIRoute:
    """A route that is never served, with the signature from which FastAPI writes its part."""
    name = operation.work.__name__
    in_path = [key for key in operation.fields if f"{{{key}}}" in operation.name]
    fields: dict[str, Any] = {
        key: (
            field.type,
            Field(... if field.is_required else field.default, description=field.about),
        )
        for key, field in operation.fields.items()
        if key != "file" and key not in in_path
    }
    kinds: dict[str, Any] = dict.fromkeys(in_path, str)
    if fields:
        model = create_model(name.title().replace("_", ""), **fields)
        kinds["fields"] = model if operation.takes_json else Annotated[model, Query()]
    if operation.is_at_table:
        kinds["token"] = Annotated[object, _TOKEN]
    endpoint: Any = lambda: None  # noqa: E731
    endpoint.__signature__ = Signature(
        [Parameter(key, Parameter.KEYWORD_ONLY, annotation=kind) for key, kind in kinds.items()]
    )
    sample = EXAMPLES.get(name, {} if "file" in operation.fields else None)
    body = {"requestBody": {"content": {"application/json": {"example": sample}}}}
    return APIRoute(
        operation.path,
        endpoint,
        name=name,
        description=operation.work.__doc__,
        methods=[operation.method],
        status_code=operation.status,
        tags=[operation.work.__module__.rpartition(".")[2].title()],
        response_model=as_model(ANSWERS.get(name)),
        responses={"4XX": {"model": Problem, "description": "Refused"}},
        openapi_extra=None if sample is None else body,
    )
