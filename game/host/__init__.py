"""All that differs between platforms: threads, processes, locks and the loop. Imports nothing else of the game."""
