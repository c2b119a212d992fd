"""Live pages. A change sends a signal, a WebSocket carries it, and the page fetches its part.

`{% live %}` marks the part. `signals` and `listener` carry a signal between processes, `hub` holds
the sockets, `tickets` says what each may watch, and `presence` who has a page open, which
`attendance` keeps up to date.
"""
