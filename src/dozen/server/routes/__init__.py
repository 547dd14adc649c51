"""The routes, which the server describes at /docs."""
