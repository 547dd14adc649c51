"""A route for each operation, checked and described from the operation's own signature."""

import json
import re
from collections.abc import Iterable
from inspect import Parameter, Signature
from typing import Annotated, Any, get_args, get_origin

from fastapi import Query, Request, Security
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import Field, StrictInt, ValidationError, create_model
from pydantic_core import ErrorDetails, to_json
from starlette.types import ASGIApp, Receive, Scope, Send

from dozen.api.operation import Operation
from dozen.engine.errors import DozenError
from dozen.host.errors import BadField
from dozen.server.guard import caller_of, token_of
from dozen.server.refusals import turn_away
from dozen.server.routes.answers import ANSWERS, EXAMPLES, Problem

_STRICT: dict[object, object] = {int: StrictInt, int | None: StrictInt | None}
_AT_A_TABLE = "/api/tables/"
_TOKEN = Security(HTTPBearer(scheme_name="Seat token"))


class OperationRoute(APIRoute):
    """FastAPI routes and describes it. Its dependency solver would cost more than a move."""

    def __init__(self, operation: Operation) -> None:
        self._operation, name = operation, operation.work.__name__
        self._takes_file = "file" in operation.fields
        self._has_body = operation.is_command and not self._takes_file
        fields: dict[str, Any] = {
            key: _checked(field, in_body=self._has_body)
            for key, field in operation.fields.items()
            if key != "file" and f"{{{key}}}" not in operation.name
        }
        self._model = create_model(name.title().replace("_", ""), **fields) if fields else None
        self._lists = {key for key, (kind, _) in fields.items() if "list[" in str(kind)}
        sample = EXAMPLES.get(name, {} if self._takes_file else None)
        body = {"requestBody": {"content": {"application/json": {"example": sample}}}}
        super().__init__(
            f"/api/{operation.name}",
            self._description(),
            name=name,
            description=operation.work.__doc__,
            methods=["POST" if operation.is_command else "GET"],
            status_code=201 if name == "make_table" else 200,
            tags=[operation.work.__module__.rpartition(".")[2].title()],
            response_model=ANSWERS.get(name),
            responses={"4XX": {"model": Problem, "description": "Refused"}},
            openapi_extra=None if sample is None else body,
        )
        self.app = self._serve

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        asker: Any = caller_of(request)
        named = dict(request.path_params)
        if self._operation.is_at_table:
            asker = await asker.visit(named.pop("id"), token_of(request))
        if self._takes_file:
            named["file"] = scope["dozen.body"]
        answer = await self._operation.work(asker, **named, **self._fields(request))
        body = answer.encode() if isinstance(answer, str) else to_json(answer)
        headers = [(b"content-length", b"%d" % len(body)), (b"content-type", b"application/json")]
        await send({"type": "http.response.start", "status": self.status_code, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    def _fields(self, request: Request) -> dict[str, Any]:
        if self._model is None:
            return {}
        if self._has_body:
            given = parsed_body(request.scope["dozen.body"])
        else:
            query = request.query_params
            given = {key: query.getlist(key) if key in self._lists else query[key] for key in query}
        try:
            return dict(vars(self._model.model_validate({} if given is None else given)))
        except ValidationError as error:
            raise BadField(_sentence(error.errors()[0])) from None

    def _description(self) -> Any:
        """A function that is never called, with the signature from which FastAPI writes /docs."""
        name, model = self._operation.name, self._model
        kinds: dict[str, Any] = {part[1:-1]: str for part in name.split("/") if "{" in part}
        if model is not None:
            kinds["fields"] = model if self._has_body else Annotated[model, Query()]
        if self._operation.is_at_table:
            kinds["token"] = Annotated[object, _TOKEN]
        described: Any = lambda: None  # noqa: E731
        described.__signature__ = Signature(
            [Parameter(key, Parameter.KEYWORD_ONLY, annotation=kinds[key]) for key in kinds]
        )
        return described


def shortcut(app: ASGIApp, routes: Iterable[OperationRoute]) -> ASGIApp:
    """Middleware that finds a table's commands in one step, without the framework's layers."""
    commands = {
        route.path.removeprefix(_AT_A_TABLE + "{id}/"): route
        for route in routes
        if "POST" in (route.methods or ())
        and re.fullmatch(_AT_A_TABLE + r"\{id\}/[\w/-]+", route.path)
    }

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "POST" and scope["path"].startswith(_AT_A_TABLE):
            table_id, _, name = scope["path"].removeprefix(_AT_A_TABLE).partition("/")
            if route := commands.get(name):
                scope["route"], scope["path_params"] = route, {"id": table_id}
                try:
                    await route.app(scope, receive, send)
                except DozenError as error:
                    await turn_away(scope, receive, send, error)
                return
        scope["dozen.send"] = send  # for a socket's messages
        await app(scope, receive, send)

    return serve


def _checked(field: Parameter, *, in_body: bool) -> tuple[object, object]:
    is_described = get_origin(field.annotation) is Annotated
    kind, about = get_args(field.annotation) if is_described else (field.annotation, None)
    default = ... if field.default is Parameter.empty else field.default
    return _STRICT.get(kind, kind) if in_body else kind, Field(default, description=about)


def parsed_body(body: bytes) -> object:
    try:
        return json.loads(body) if body else None
    except json.JSONDecodeError as error:
        raise BadField(f"The body is not JSON (at character {error.pos}).") from None
    except (ValueError, RecursionError):
        raise BadField("The body is not JSON that can be read.") from None


def _sentence(problem: ErrorDetails) -> str:
    """Unlike FastAPI's own answer, it never repeats the input, which may hold a token."""
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in problem["loc"])
    if not path:
        return "The body must be a JSON object."
    if problem["type"] == "missing":
        return f"{path[1:]} is missing."
    return f"Bad {path[1:]}: {problem['msg'][0].lower()}{problem['msg'][1:]}."
