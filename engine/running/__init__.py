"""Running Python in a process of its own. Nothing else in the program does."""
