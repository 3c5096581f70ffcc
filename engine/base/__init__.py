"""What every other part needs: errors, files, locations, days and the cache."""
