"""The Grand Tour without drawing: the venues on offer, a profile's way through them, feats and table talk."""
