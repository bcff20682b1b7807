"""Work on a whole database: audits, exports, backups and moves."""
