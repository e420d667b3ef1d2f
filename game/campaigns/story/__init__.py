"""Campaigns that are a map of encounters: reading, checking and measuring them."""
