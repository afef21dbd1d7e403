"""Each game in the form that the search needs: see `form.Form`."""
