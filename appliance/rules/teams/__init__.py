"""All Play with a class: four teams of pupils on devices. What is not here is as in All Play."""
