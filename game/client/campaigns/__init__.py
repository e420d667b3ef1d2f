"""The solo campaigns: the hub, the profiles, the map and its encounters."""
