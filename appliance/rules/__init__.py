"""The games and the buzzer as pure functions: no screen, pins, files, clock or global randomness."""
