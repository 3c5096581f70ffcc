"""The steps that turn imported HTML into Markdown."""
