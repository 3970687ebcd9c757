"""All Play with a class, on the central screen."""
