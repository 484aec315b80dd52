"""The Night Train: a run of tables with fares to make, and charms to make them with. It has no display and no clock."""
