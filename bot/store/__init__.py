"""The only SQL: the ledger, open tables and numbered migrations, behind one writer."""
