"""Makes a Pi OS card install or upgrade Mathtable, through the one partition that any PC can write."""
