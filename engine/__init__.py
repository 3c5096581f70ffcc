"""Banks, variants, the attempt log, memory and planning, exams, import and export."""
