"""Teaching the network by self-play, for `tune`."""
