"""Worksheets, mock exams and revision notes, as PDF."""
