"""One module for each page that test_lost_edits.py edits. It holds a class `Driver`, with:

- `__init__(page, request)`, which opens the page. `request` is pytest's, for other fixtures.
- `edit(random)`, which does one thing as a user would, waits for no answer, and notes it.
- `finish(random)`, if the page needs one last step, after which nothing can be edited.
- `done`: what the server should hold after the edits so far.
- `stored()`: what it does hold. By then the page has said that all is saved.
"""
