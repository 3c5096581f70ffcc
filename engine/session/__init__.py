"""What screens and commands call: study, mock exams, goals and progress."""
