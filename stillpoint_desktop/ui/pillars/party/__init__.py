"""What Pillars adds to a party’s page."""
