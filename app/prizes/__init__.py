"""Awarding prizes, telling of new ones, and the shelf. app/core/prizes has their rules."""
