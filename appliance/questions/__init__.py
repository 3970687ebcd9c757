"""The built-in questions, and choosing the next one."""
