"""AP Calculus AB and BC, in a folder for every unit or two."""
