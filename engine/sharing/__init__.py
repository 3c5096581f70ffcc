"""Installing, listing and removing the banks that people share."""
