"""Solve or Steal! on the screen."""
