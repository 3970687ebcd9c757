"""The question families, in a folder for each course. A maker's own file goes here, beside those folders."""
