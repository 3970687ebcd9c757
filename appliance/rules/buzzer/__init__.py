"""From the edges of four switches to who pressed first."""
