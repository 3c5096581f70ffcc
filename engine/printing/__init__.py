"""Exams, their solutions and the revision sheet as PDF."""
