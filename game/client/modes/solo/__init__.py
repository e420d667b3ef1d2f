"""What is played alone under a profile: the story campaigns and the Gauntlet."""
