"""High card, for one player: beat the dealer's hidden card. You may swap your own first."""
