"""Sets of exercises: making one, handing it out, solving it, and who solved what."""
