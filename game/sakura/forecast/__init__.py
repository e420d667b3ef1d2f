"""How much life a seat could lose in the opponent's next turn, from only what it may know."""
