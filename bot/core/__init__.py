"""What every game shares: chips, seats, staking and the game contract. Pure: no I/O, clock or chance."""
