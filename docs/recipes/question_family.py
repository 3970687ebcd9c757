"""A new family of questions. Copy this file into appliance/questions/families/ to play it."""

from appliance.maths.build import derivative, plus, sec, tan, x
from appliance.questions.family import Family, Worked, slip, span
from appliance.questions.working import f_at, slope, step

tangent = Family(
    "tangent-slope", topic="derivative-rules", difficulty="medium", method="The derivative of tan"
)


@tangent.form(answer=lambda k, a, b: k * a + b, k=span(1, 4), a=span(2, 5), b=span(-6, 6))
def tangent_plus_a_line(k: int, a: int, b: int) -> Worked:
    f = k * tan(a * x) + b * x
    return Worked(
        derivative(f, 0),
        slope("(tan u)′ = u′ sec²u", f, k * a * sec(a * x) ** 2 + b),
        step("sec 0 = 1", f_at(f, 0, 1), plus(k * a, b), k * a + b),
        slips=[slip(k + b, "tan-without-chain-rule", "The chain rule brings out the {a}", a=a)],
    )
