"""What people do, and which prompt hears it."""
