"""Runs a student's Python agent, in the page and on the command line alike."""
