"""Bank and blueprint files, from YAML to questions and faults."""
