"""The question families. Any file here that makes a `Family` adds it to the bank."""
