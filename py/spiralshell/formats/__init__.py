"""Links, records and the stored library: games as other people and programs meet them."""
