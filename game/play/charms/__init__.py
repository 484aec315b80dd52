"""Charms, which change what a take pays and bend the rules. The Night Train and Rush both play with them."""
