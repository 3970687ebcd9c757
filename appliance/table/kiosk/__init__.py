"""The unattended box."""
