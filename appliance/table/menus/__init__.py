"""The lobby, the teacher's menu and what they lead to."""
