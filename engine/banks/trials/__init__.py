"""Finding a bank's faults by drawing and grading its questions."""
