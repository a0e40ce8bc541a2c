"""What a game is. Nothing here reads or writes a file."""
