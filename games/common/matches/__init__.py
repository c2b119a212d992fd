"""A game between seats: who sits where, invitations, resigning and rematches."""
