"""The screens of the Grand Tour."""
