"""Finding every fault in banks and blueprints, before a student does."""
