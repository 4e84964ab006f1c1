"""What both games share: sources, explained numbers, layered rules and questions."""
