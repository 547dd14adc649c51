"""The OpenAPI description, written from the operations' own signatures."""

from collections.abc import Iterable
from functools import cache
from inspect import Parameter, Signature
from typing import Annotated, Any, Literal

from fastapi import FastAPI, Query, Security
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field, create_model

from dozen.api.operation import Operation
from dozen.host.table.roster import Pace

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


class ShownSeat(BaseModel):
    name: str | None
    bot: str | None
    online: bool
    stand_in: bool


class ShownLine(BaseModel):
    n: int
    seat: int | None
    name: str
    text: str


class ShownTable(BaseModel):
    id: str
    game: str
    title: str
    options: dict[str, Any]
    status: Literal["waiting", "playing", "over"]
    version: int
    seat: int | None
    seats: list[ShownSeat]
    host: int
    spectators: int
    pace: Pace
    timer: int | None
    seconds_left: float | None
    timed_out: bool
    can_take_back: bool
    can_replace: list[int]
    rematch: str | None
    rematch_by: int | None
    night: dict[str, Any] | None
    device: list[dict[str, Any]]
    slip: dict[str, Any] | None
    code: str | None
    view: dict[str, Any] | None = Field(description="`view.to_dict()`; null before the start.")
    words: dict[str, str]
    log: list[dict[str, Any]]
    log_length: int
    chat: list[ShownLine]


# By the name of the operation's function.
ANSWERS = {"make_table": Seated, "join_table": Seated, "make_moves": Made, "see_table": ShownTable}
EXAMPLES = {
    "make_table": {"game": "one-left", "name": "Ada", "seats": ["human", "smart"]},
    "make_moves": {"moves": ["draw"]},
}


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
        response_model=ANSWERS.get(name),
        responses={"4XX": {"model": Problem, "description": "Refused"}},
        openapi_extra=None if sample is None else body,
    )
