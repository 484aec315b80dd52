"""Going over rounds that have been played."""
