"""The wiring test and practice races in a terminal, and their traces."""
