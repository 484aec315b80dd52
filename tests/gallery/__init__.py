"""Each module here has `screens(player)`, which plays its way to screens and yields a name at each."""
