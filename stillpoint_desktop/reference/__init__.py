"""The rules as pages to read and search, made from the rule set in force."""
