"""Looking back on closed holes: watching them, trying them again, and the caddie's analysis."""
