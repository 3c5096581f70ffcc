"""The LaTeX of lecture notes, read into a tree that the screen and the paper both lay out."""
