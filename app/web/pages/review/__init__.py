"""Looking back on a closed hole: watching it, and trying it again."""
