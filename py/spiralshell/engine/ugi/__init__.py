"""The Universal Game Interface, apart from where its lines come from and go to."""
