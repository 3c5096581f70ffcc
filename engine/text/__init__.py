"""The Markdown dialect of every text, with its blocks, formulas and HTML."""
