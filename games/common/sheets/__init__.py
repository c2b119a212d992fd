"""Reads rows and cells from pasted text, CSV and workbooks. Only `forms` needs Django."""
