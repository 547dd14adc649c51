"""The pages themselves: the table, and the API's own description."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse, HTMLResponse, Response

STATIC = Path(__file__).parent.with_name("static")

router = APIRouter(include_in_schema=False)

# FastAPI's own page has an inline script and loads the rest from the internet.
_DOCS = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Dozen's HTTP API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/files/swagger-ui.css">
<main id="api"></main>
<script src="/docs/files/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>
"""
_DOCS_SCRIPT = 'SwaggerUIBundle({url: "/openapi.json", dom_id: "#api", validatorUrl: null});\n'


@router.api_route("/", methods=["GET", "HEAD"])
@router.api_route("/t/{id}", methods=["GET", "HEAD"])
async def table_page() -> Response:
    return FileResponse(STATIC / "index.html")


@router.get("/docs")
async def docs_page() -> Response:
    return HTMLResponse(_DOCS)


@router.get("/docs/start.js")
async def docs_script() -> Response:
    return Response(_DOCS_SCRIPT, media_type="text/javascript")
