"""Code that was handed in elsewhere: whose it is, entering it, and downloading it all."""
