"""The pages of one party, and starting one."""
