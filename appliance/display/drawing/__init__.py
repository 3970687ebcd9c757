"""What every painter draws with."""
