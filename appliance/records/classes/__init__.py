"""Classes and their players. Names stand in two tables of the journal; everything else holds ids."""
