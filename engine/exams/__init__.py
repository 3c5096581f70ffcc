"""Mock exams: drawing a paper, sitting it, and scoring it."""
