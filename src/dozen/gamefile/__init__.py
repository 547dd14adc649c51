"""Games that people write down in a TOML file. A file is only ever data."""
