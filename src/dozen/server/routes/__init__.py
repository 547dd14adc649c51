"""The routes that docs/http.md describes."""
