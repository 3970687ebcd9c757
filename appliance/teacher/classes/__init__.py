"""Class lists in, a class's records out, and the teacher's menu for both."""
