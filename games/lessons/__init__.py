"""Lesson plans for teachers, of one page each."""
