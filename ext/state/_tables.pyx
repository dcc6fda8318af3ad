"""Holds the tables that ``_tables.pxd`` declares."""
