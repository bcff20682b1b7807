"""What stands around the games. Each feature has a folder, and plugs in through its `feature.py`."""
