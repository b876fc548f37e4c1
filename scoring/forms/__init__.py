"""Reading and checking what people type."""
