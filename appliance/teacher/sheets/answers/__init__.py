"""What a stated answer means, whether it is right, and the choices that go with it."""
