"""A teacher's sheet on its way to a pack: file, tabs of cells, entries, checked rows."""
