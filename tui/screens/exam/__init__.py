"""The screens of a mock exam, from choosing one to reviewing it."""
