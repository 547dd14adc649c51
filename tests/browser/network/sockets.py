"""What passes on a page's WebSockets."""

import json

from benchmarks.lean import Reader


def tables_sent_to(page):
    """A list that grows by every table that the page is sent from now on, made whole."""
    tables = []

    def follow(socket):
        reader = Reader()

        def hear(text):
            if (message := reader.read(text))["type"] == "table":
                tables.append(message)

        socket.on("framereceived", hear)

    page.on("websocket", follow)
    return tables


def on_moves(page, note):
    """Call `note` with each batch that the page sends: by a POST, or on a socket opened later."""

    def said(text):
        if (message := json.loads(text)).get("type") == "moves":
            note(message)

    page.on("websocket", lambda socket: socket.on("framesent", said))
    page.on("request", lambda sent: sent.url.endswith("/moves") and note(sent.post_data_json))


def post_moves(page):
    """Until it is reloaded, the page posts its moves, where a test can hold or answer them."""
    page.evaluate("void Object.defineProperty(WebSocket.prototype, 'readyState', { value: 0 })")
