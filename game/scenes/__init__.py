"""A module or package a screen."""
