"""The window, input, drawing and sound. Nothing here knows a particular screen."""
