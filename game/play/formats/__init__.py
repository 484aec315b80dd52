"""Settings, matches and profiles to and from JSON, as docs/saved-files.md describes them; and TOML."""
