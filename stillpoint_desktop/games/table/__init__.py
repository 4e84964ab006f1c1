"""What the parties of all games share: seats, encounters, and what players may see."""
