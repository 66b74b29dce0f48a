"""A pack's construction cards as XLSX or CSV, with one row for each card."""
