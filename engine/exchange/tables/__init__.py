"""Cards in CSV and TSV files, both ways."""
