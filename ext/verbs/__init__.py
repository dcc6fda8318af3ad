"""What can be done: one file for each verb that powers are written in."""
