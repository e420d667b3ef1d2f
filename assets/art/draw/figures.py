def drawings():
    return []
