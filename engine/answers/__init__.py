"""For each answer type: its fields in a bank, their rules, and how its key is drawn."""
