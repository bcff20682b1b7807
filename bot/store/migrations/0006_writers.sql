-- Who may write which shards, on PostgreSQL. A commit is made only while its epoch has a row here.
-- shards is a list such as 0,1,2, and backend is the server's process for the connection that writes.
CREATE TABLE writers (
    epoch TEXT NOT NULL PRIMARY KEY,
    shards TEXT NOT NULL,
    shard_count INTEGER NOT NULL,
    backend INTEGER NOT NULL
) STRICT;
