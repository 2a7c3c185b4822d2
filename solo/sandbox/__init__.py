"""`solo sandbox`: a chase or task with no pack to write."""
