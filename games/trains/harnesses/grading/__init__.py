"""What xtest is made of."""
