"""Each kind of file, read into tabs of cells."""
