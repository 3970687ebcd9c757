"""The pin table: the defaults, the diagrams and the wiring test all come from here."""

# BCM numbers for seats 1 to 4.
BUTTON_PINS = (17, 27, 22, 23)
LAMP_PINS = (12, 13, 16, 26)
