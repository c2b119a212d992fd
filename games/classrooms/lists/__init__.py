"""A school's sheet of students: reading it, and finding its students in a room."""
