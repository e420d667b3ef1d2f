"""What every game shares: the driver, decisions, events, zones, hooks, records and scenarios."""
