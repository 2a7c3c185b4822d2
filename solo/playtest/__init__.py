"""The lab: many games played unattended, and what they add up to."""
