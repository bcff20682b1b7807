"""What is said at a blackjack table."""
