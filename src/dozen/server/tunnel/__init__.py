"""A quick tunnel of Cloudflare's, which lends this computer a public address."""
