"""Import and export: Anki packages, Moodle XML and spreadsheets of cards."""
