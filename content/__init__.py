"""The built-in course, its exam blueprints and the library that all banks share. No logic."""
