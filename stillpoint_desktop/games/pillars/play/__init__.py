"""What a Pillars character does at the table, as pure actions."""
