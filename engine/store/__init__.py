"""The student's progress in SQLite. The attempt log is the truth; memory derives from it."""
