"""The installation as its host sees it: its keys, backups and upkeep."""
