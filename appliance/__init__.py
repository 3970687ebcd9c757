"""Mathtable: maths games for four players round one screen."""

from appliance import old_imports

old_imports.allow()
