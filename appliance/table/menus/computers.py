"""The strengths of computer player on offer."""

from appliance.table.prompts.pick import option

COMPUTERS = (
    option("none", "None", "People play by themselves"),
    option("gentle", "Gentle", "Right half of the time"),
    option("steady", "Steady", "Right seven times in ten"),
    option("sharp", "Sharp", "Right nine times in ten"),
)
