"""What the title leads to. No mode imports another: it asks for a route."""
