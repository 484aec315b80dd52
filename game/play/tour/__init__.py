"""The Grand Tour without its pixels: the venues on offer, a profile's way through them, feats and table talk."""
