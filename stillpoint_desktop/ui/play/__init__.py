"""What the sheet and the party’s page share: showing the catalogue, and sending requests."""
