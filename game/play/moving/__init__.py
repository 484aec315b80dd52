"""Moving house: all the saves as one file, to be taken to another computer or browser."""
