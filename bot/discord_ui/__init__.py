"""The Discord front end: from interactions to requests, and from outcomes and events to messages."""
