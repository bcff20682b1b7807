"""A module for each of the dashboard's pages: what it shows, and what its forms ask of the casino."""
