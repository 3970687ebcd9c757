"""What happens between moves: the lobby, prompts, timers, computer players and menus."""
