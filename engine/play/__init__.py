"""How a game is played: the requests that rules make, and who answers them."""
