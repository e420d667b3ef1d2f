"""The solo modes as rules and files: story campaigns, and the Gauntlet."""
