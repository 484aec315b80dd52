"""The Controls page, where keys and pad buttons are bound."""
