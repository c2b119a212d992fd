"""Players at the other end of a TCP connection: both ends of the protocol."""
