"""The rules of Solve or Steal!"""
