"""The installed banks: their questions, variants in stock, search and checks."""
