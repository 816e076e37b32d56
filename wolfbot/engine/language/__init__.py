"""Roles, statuses, teams and rulesets as plain data. docs/writing-roles.md explains each word."""
