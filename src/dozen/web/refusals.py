"""Turning every kind of bad request into one sentence."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from dozen.engine.errors import DozenError, MissingExtra


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(DozenError)
    async def refused(_: Request, error: DozenError) -> JSONResponse:
        return _refusal(str(error), 501 if isinstance(error, MissingExtra) else 422)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        return _refusal(_sentence(error.errors()[0]), 422)

    @app.exception_handler(Exception)
    async def failed(_: Request, __: Exception) -> JSONResponse:
        return _refusal("The server failed. Its log says why.", 500)


def _refusal(message: str, status: int) -> JSONResponse:
    # JSON can spell half a character, which UTF-8 can't.
    return JSONResponse({"detail": message.encode(errors="replace").decode()}, status)


def _sentence(problem: dict[str, Any]) -> str:
    """Unlike FastAPI's own answer, it never repeats the input, which may hold a token."""
    _, *path = problem["loc"]
    if problem["type"] == "json_invalid":
        return f"The body is not JSON (at character {path[0]})."
    if not path:
        return "The body must be a JSON object."
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)[1:]
    if problem["type"] == "missing":
        return f"{field} is missing."
    if problem["type"] == "string_too_long":
        return f"The {field} is too long: the limit is {problem['ctx']['max_length']} characters."
    return f"Bad {field}: {problem['msg'][0].lower()}{problem['msg'][1:]}."
