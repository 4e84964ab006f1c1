"""What play is in any game: parties, combatants, and the actions that they take."""
