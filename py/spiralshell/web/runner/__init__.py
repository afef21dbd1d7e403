"""The one runner of exercises, and the judges that any screen may give it."""
