"""The drawing that all games share. It runs in a worker process, in the language of whoever asked."""
