"""What a flow waits for: a pick, a race, or time."""
