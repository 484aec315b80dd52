"""Moving house: exporting all the saves as one file, and importing them."""
