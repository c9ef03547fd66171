"""Classes as entries. An object with state is known only by its history: the calls that made and changed it."""
