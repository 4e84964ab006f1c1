"""The shape of the Pillars rules, by topic. `root` puts the topics together."""
