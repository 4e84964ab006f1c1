"""What a character does at the table, as pure actions."""
