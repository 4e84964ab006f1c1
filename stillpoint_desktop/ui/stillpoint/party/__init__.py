"""What STILLPOINT adds to a party’s page."""
