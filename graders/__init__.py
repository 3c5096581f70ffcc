"""A key and a typed answer give a Result. No files, database, clock or screen."""
