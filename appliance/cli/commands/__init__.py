"""One module for each command, named after it and holding a click command called `command`."""
