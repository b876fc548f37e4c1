"""The scoring of Kozel: pure functions over immutable values. docs/rules.md says it in words."""
