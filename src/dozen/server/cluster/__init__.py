"""Several servers on one PostgreSQL database: see docs/hosting/several-servers.md."""
