"""Play between two computers: the links, the messages, and the host's and the guest's logic."""
