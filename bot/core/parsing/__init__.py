"""Reading what people type in any game: amounts, names of bets and payouts."""
