"""All Play on the screen."""
