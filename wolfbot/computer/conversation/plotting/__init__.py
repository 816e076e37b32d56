"""A computer wolf plans with a person in its pack. The person has the last word."""
