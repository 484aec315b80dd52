"""A venue's folder, read into plain values. `loading.py` is the way in."""
