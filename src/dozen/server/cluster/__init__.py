"""Several servers on one PostgreSQL database, as one service. docs/servers.md describes it."""
