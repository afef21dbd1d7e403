"""Files handed to the player: records, pictures and backups."""
