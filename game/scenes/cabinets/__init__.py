"""What the arcade cabinets of Rush and Scramble share: fittings, the cloth, and the cards on it."""
