"""Going over a finished game. `reviewing.py` says in what order."""
