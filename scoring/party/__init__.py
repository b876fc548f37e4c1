"""One party at one table: starting it, its rounds, corrections, the outbox and the queue."""
