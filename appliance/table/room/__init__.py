"""The room: the pupils who have joined on devices, and the teacher's say over the lesson."""
