"""The authors' expression language: its syntax, its values, and `{{ }}` in texts."""
