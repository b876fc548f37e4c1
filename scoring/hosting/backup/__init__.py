"""Writing backups and restoring one."""
