//! Sheets of questions with options, in the shapes of Kahoot's and Blooket's templates.

use super::{Pairs, case, check};

const QUIZ: Pairs = &[("Who purrs?", "cat"), ("Who barks?", "dog")];

#[test]
fn the_back_is_the_right_option() {
    check(&[
        case(
            "#separator:tab\n#html:false\n\t\t\n\tQuiz template\t\n\tAdd questions, and choose their answers.\t\n\t\t\n\
             \tQuestion - max 120 characters\tAnswer 1 - max 75 characters\tAnswer 2 - max 75 characters\tAnswer 3 - max 75 characters\tAnswer 4 - max 75 characters\tTime limit (sec) – 5, 10, 20\tCorrect answer(s) - choose at least one\n\
             1\tWho purrs?\tdog\tcat\t\t\t20\t2\n2\tWho barks?\tant\tbee\tcow\tdog\t20\t4\n3\t\t\t\t\t\t\t\n4",
            QUIZ,
        ).skips(&[(4, "title"), (5, "title")]).groups(&[""]),
        case(
            "\"Blooket\nImport Template\",,,,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\",,\n\
             1,Who purrs?,ant,bee,cat,,20,3,,\n2,Who barks?,dog,a dog,,,60,,,typing\n3,,,,,,,,,",
            QUIZ,
        ).skips(&[(1, "title")]),
        case("Correct,Answer 2,Answer 1,Question\n2.0,cat,ant,Who purrs?\n1.0,ant,dog,Who barks?", QUIZ),
case("Question;A;B;C;Answer\nWho purrs?;dog;cat;ant;B\nWho barks?;ant;cat;dog;c", QUIZ),
        case("question,option1,option2,correct\nWho purrs?,dog,cat,cat\nWho barks?,dog,cat,dog", QUIZ),
        case("Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nWho purrs?,cat,ant,bee\nWho barks?,dog,ant,bee", QUIZ).warns(&["taken for a heading"]),
        case("| Question | Option A | Option B | Correct |\n|---|---|---|---|\n| Who purrs? | dog | cat | B |\n| Who barks? | dog | cat | A |", QUIZ),
        case("Question,Answer 1,Answer 2,Time,Correct answer\n1 + 0,2,1,20,2", &[("1 + 0", "1")]),
    ]);
}

#[test]
fn several_answers_or_none_are_named() {
    check(&[
        case("Question,Answer 1,Answer 2,Answer 3,Time,Correct answer(s)\nA pet?,cat,ant,dog,20,\"1, 3\"\nA bug?,cat,ant,bee,20,2,3", &[("A pet?", "cat, dog"), ("A bug?", "ant, bee")]).warns(&["several correct answers, first on line 2"]),
        case("Question,Answer 1,Answer 2,Correct answer\nWho moos?,cat,dog,\nWho hums?,cat,dog,3", &[]).skips(&[(2, "No answer is marked"), (3, "none of its options")]),
    ]);
}

#[test]
fn a_chosen_column_is_taken_as_it_is() {
    check(&[case(
        "Question,Answer 1,Answer 2,Correct\nWho purrs?,cat,ant,2\nWho barks?,dog,ant,2",
        QUIZ,
    )
    .with(&[("back", "2")])]);
}
