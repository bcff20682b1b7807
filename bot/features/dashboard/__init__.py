"""The dashboard: a web page on which admins see their economy and run their casino."""
