"""Solve or Steal! at the table."""
