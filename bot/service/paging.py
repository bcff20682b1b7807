"""The size of a page, in any list that a player can page through."""

PAGE = 10
MOST_PAGES = 10**9
