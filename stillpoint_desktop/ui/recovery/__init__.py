"""What keeps work from being lost: history, backups, and coping with trouble."""
