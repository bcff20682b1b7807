"""What is said about odds and simulations."""
