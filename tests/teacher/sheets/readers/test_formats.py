"""Files made for other programs, and quizzes typed as plain text."""

import pytest

from tests.teacher.sheets.books import asked, sheet


def read(content):
    return [
        entry.fault or (entry.question, *entry.answers, entry.choices) for entry in sheet(content).entries
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Half of 18?\nA. 8\nB. 9\nANSWER: B\n\nA square has\nA) 4 sides\nB) 5 sides\nANSWER: A\n",
        "Half of 18?\r\nA) 8\r\nB) 9\r\nANSWER: B\r\nA square has\r\nA) 4 sides\r\nB) 5 sides\r\nANSWER: A",
        "1. Half of\n18?\n\n  a) 8\n  b) 9\n\nAnswer: b\n\n"
        "2. A square has\n(a) 4 sides\n(b) 5 sides\nAns: (a)",
        "Half of 18?\na. 8\n*b. 9\n\nA square has\n*a. 4 sides\nb. 5 sides",
        "Half of 18?\nA) 8   B) 9\nCorrect answer: B) 9\nA square has A) 4 sides B) 5 sides\nANSWER: A",
    ],
)
def test_aiken_and_quizzes_like_it(text):
    assert read(text) == [
        ("Half of 18?", "9", ("8", "9")),
        ("A square has", "4 sides", ("4 sides", "5 sides")),
    ]


def test_an_aiken_question_with_no_answer_does_not_take_the_next_ones():
    first, second = sheet("One?\nA) 1\nB) 2\nTwo?\nA) 3\nB) 2\nANSWER: B\nExplanation: Count.").entries
    assert (first.answers, second.answers, second.place.row, second.solution) == ((), ("2",), 4, "Count.")
    assert "in doubt" in read("One?\nA) 1\nB) 2\nA) 3\nB) 4\nANSWER: B")[0]


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("::Name:: Half of 8? {~3 =4#Yes ~5#No}", ("Half of 8?", "4", ("3", "5"))),
        ("// note\nHalf of 8?{~3=4~5}", ("Half of 8?", "4", ("3", "5"))),
        ("Half of 8? {\n~%0%3\n~%100%4\n~%50%4.1\n~%-25%5\n}", ("Half of 8?", "4", ("3", "5"))),
        ("Half of 8 is {=4 =four} exactly.", ("Half of 8 is _____ exactly.", "4", ())),
        ("Pi is about {#3.14:0.005}", ("Pi is about", "3.14", ())),
        ("Ten squared? {#\n=100:0\n=%50%100:5\n}", ("Ten squared?", "100", ())),
        ("Nine is prime.{F#It is 3 times 3}", ("Nine is prime.", "False", ())),
        (r"Solve 2x \= 6 {=x \= 3 ~x \= 4}", ("Solve 2x = 6", "x = 3", ("x = 4",))),
        ("Solve 2x = 6 {=x = 3 ~x = 4 ~x=5}", ("Solve 2x = 6", "x = 3", ("x = 4", "x=5"))),
        (r"[html]<p>2<sup>3</sup> or \\frac\{1\}\{2\}?</p>{=8}", (r"2^(3) or \frac{1}{2}?", "8", ())),
        (
            r"\frac{1}{2} + \frac{1}{4} {=\frac{3}{4} ~1}",
            (r"\frac{1}{2} + \frac{1}{4}", r"\frac{3}{4}", ("1",)),
        ),
    ],
)
def test_gift(text, question):
    assert read(text) == [question]


@pytest.mark.parametrize(
    ("answers", "reason"),
    [("{=a -> 1 =b -> 2}", "pairs"), ("{~%50%2 ~%50%3 ~4}", "several"), ("{=2 =3 ~4}", "several"),
     ("{~1 ~2}", "no choice"), ("{#1..5}", "range"), ("{#3:2}", "range"), ("{}", "missing"),
     ("{=2 ~3", "not closed")],
)  # fmt: skip
def test_a_gift_question_with_no_one_answer_sinks_only_itself(answers, reason):
    first, second = sheet(f"$CATEGORY: $course$/Sums\n\nWhat? {answers}\n\n1+1 {{=2 ####Count on}}").entries
    assert reason in first.fault
    assert (second.place.row, second.answers, second.topic, second.solution) == (
        5,
        ("2",),
        "Sums",
        "Count on",
    )


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
        "x9,]\tBasic\tMaths\t<div><b>3<sup>2</sup></b>&nbsp;&lt; x</div>\t9<br>[sound:nine.mp3]\tyear_7 easy",
        "#separator:Semicolon\n#tags column:1\n# a comment\nmaths::year_7;3^(2) < x;9;Extra",
        "#separator:|\n#columns:Topic|Back|Front\nyear 7|9|3<span style='vertical-align:super'>2</span> < x",
    ],
)
def test_anki(text):
    (entry,) = sheet(text).entries
    assert (entry.question, entry.answers, entry.topic) == ("3^(2) < x", ("9",), "year 7")


def test_anki_blanks_maths_and_pictures():
    cloze, latex, pictured, two = sheet(
        "#html:true\nA cube has {{c1::12::how many}} edges\t\n[$]x^2[/$] at <s>2</s>3\t9\n"
        '"Name it<img src=""a%20b.png"">"\tkite\n{{c1::2}} and {{c2::3}}\t'
    ).entries
    assert (cloze.question, cloze.answers) == ("A cube has ___ edges", ("12",))
    assert (latex.question, pictured.question, pictured.picture) == (r"\(x^2\) at 3", "Name it", "a b.png")
    assert "several blanks" in two.fault


@pytest.mark.parametrize("text", ["Is a<b and c>d?", "If a<b>c, R&D; and x<p>1"])
def test_inequalities_are_not_taken_for_html(text):
    assert asked(f"question\tanswer\n{text}\t1") == [(text, "1")]


@pytest.mark.parametrize(
    ("side", "end"),
    [("\t", ";"), (",", ";"), ("::", "\n"), (" | ", "\n"), (" => ", "\n\n"), ("-----", "\n\n\n"),
     ("##", "||"),
     (";", "\n"), ("\n", "\n\n"), ("@", ";\n"), (" - ", ";")],
)  # fmt: skip
def test_quizlet_with_any_marks(side, end):
    cards = [("What is 9-4?", "5"), ("Sides of a kite", "4"), ("3*4", "12")]
    assert asked("".join(f"{front}{side}{back}{end}" for front, back in cards)) == cards


@pytest.mark.parametrize(
    "lines",
    [
        ["|3 - 5|", "|2 - 9|"],
        ["2**3", "3**2"],
        ["lim x-->0 x", "lim x-->1 x"],
        ["1+1", "2+2", "", "3+3", "4+4"],
    ],
)
def test_a_list_of_problems_is_not_taken_for_cards(lines):
    assert asked("\n".join(lines)) == [(line,) for line in lines if line]


def test_questions_and_answers_on_lines_of_their_own():
    assert asked("Q: 1+1\nA: 2\nQ: Half of 6, please\nA: 3") == [("1+1", "2"), ("Half of 6, please", "3")]


def test_quizizz():
    assert read(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link\n"
        '"Text of the question\n(required)",Question Type,Text for option 1,,,The correct option,,\n'
        "One?,Multiple Choice,2,1,3,2,30,\nTwo?,Fill-in-the-Blank,2,two,,,30,\nThree?,Checkbox,3,4,5,1,,\n"
        "Like it?,Poll,Yes,No,,,,\n,Multiple Choice,,,,,30,"
    ) == [
        ("One?", "1", ("2", "1", "3")),
        ("Two?", "2", ()),
        ("Three?", "3", ("3", "4", "5")),
        "A question of the type “Poll” has no right answer.",
    ]


def test_blookets_typed_answers_are_all_right():
    (entry,) = sheet(
        "Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s),,\n"
        "1,Half?,0.5,1/2,20,,,typing"
    ).entries
    assert (entry.answers, entry.also, entry.choices) == (("0.5",), ("1/2",), ())


@pytest.mark.parametrize(
    "text",
    ['question,answer,options\nSides?,B,"3; 4; 5"', 'question,choices,answer\nSides?,"3, 4, 5",b',
     "question,choices,answer\nSides?,3|4|5,B", 'question,options,answer\nSides?,"[""3"", ""4"", ""5""]",B',
     "question,A,B,C\nSides?,3,*4,5", "question,A,B,C,Key\nSides?,A) 3,B) 4,C) 5,B",
     "question,answer\nSides? (a) 3 (b) 4 (c) 5,b", 'question,answer\n"Sides?\nA. 3\nB. 4\nC. 5",B. 4'],
)  # fmt: skip
def test_choices_however_they_are_listed(text):
    assert read(text) == [("Sides?", "4", ("3", "4", "5"))]


@pytest.mark.parametrize(
    "question",
    [
        "P(not A) is 0.2 and P(not B) is 0.3. Add them",
        "Walk to A. Then 3 km to B. How far?",
        "f(a) = 2, f(b) = 3",
    ],
)
def test_letters_in_a_question_are_not_always_choices(question):
    assert read(f"question\tanswer\n{question}\t5") == [(question, "5", ())]
