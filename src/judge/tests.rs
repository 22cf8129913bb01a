//! The engine against its own models. `tests/suite/judge.rs` has programs that share no code with it.

use std::convert::Infallible;

use super::{
    boards::{aimed, rule_boards, traps},
    mistakes::{
        flaw::Flaw,
        suspects::{MOST_MISTAKES, explanations},
    },
    solution::trial::tell_apart,
    tester::{Manner, Patience, Runner},
    *,
};
use crate::{
    level::{Level, generate::Dice},
    steps::finish,
    testing::level,
};

fn model(list: &str) -> Model {
    list.parse::<Mistakes>().unwrap().models()[0].clone()
}

fn singles() -> impl Iterator<Item = Model> {
    Mistake::all().flat_map(Flaw::all_for).filter_map(|flaw| Model::default().and(flaw))
}

fn shows(model: &Model, case: &Case) -> bool {
    tell_apart(model.predict(case.level()), Prediction::Prints(case.expected()))
}

fn run_of(model: &Model, case: &Case) -> Run {
    Run::reported(&match model.predict(case.level()) {
        Prediction::Prints(seconds) | Prediction::MayHang(seconds) => seconds.to_string(),
        Prediction::Hangs => "hang".to_owned(),
        Prediction::NoAnswer => "crash".to_owned(),
    })
}

/// A program that is a model, with time for so many boards while it is diagnosed.
struct Actor {
    model: Model,
    diagnosing: bool,
    boards_left: usize,
}

impl Runner for Actor {
    type Error = Infallible;

    fn begin(&mut self, stage: Stage) {
        self.diagnosing = stage == Stage::Diagnosing;
    }

    fn is_out_of_time(&self) -> bool {
        self.diagnosing && self.boards_left == 0
    }

    async fn run(
        &mut self,
        cases: &[Case],
        _: Patience,
        last: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Result<Vec<Trial>, Infallible> {
        let mut trials = Vec::new();
        for case in cases {
            self.boards_left = self.boards_left.saturating_sub(self.diagnosing.into());
            trials.push(Trial { case: case.clone(), run: run_of(&self.model, case) });
            if trials.last().is_some_and(last) || self.is_out_of_time() {
                break;
            }
        }
        Ok(trials)
    }

    async fn run_as(&mut self, case: &Case, _: Manner) -> Result<Run, Infallible> {
        Ok(run_of(&self.model, case))
    }
}

fn judged(model: &Model, boards_left: usize) -> Judgement {
    let mut actor = Actor { model: model.clone(), diagnosing: false, boards_left };
    let Ok(judgement) = finish(judge(&mut actor, &Plan { seed: 1, ..Plan::default() }));
    judgement
}

#[test]
fn the_models_give_the_known_answers() {
    for (name, expected) in [
        ("direction-order", [0, 3, 14, 56, 48, 39]),
        ("start-left-as-fish", [0, 3, 14, 51, 50, 39]),
        ("manhattan", [0, 3, 14, 60, 28, 33]),
        ("manhattan-cost", [0, 3, 14, 60, 36, 39]),
        ("eats-equal", [0, 3, 18, 42, 35, 33]),
        ("counter-not-reset", [0, 3, 18, 39, 51, 35]),
        ("starts-at-1", [0; 6]),
        ("smaller-first", [0, 3, 14, 58, 48, 39]),
        ("row-only,eats-own-marker,unreachable-hangs", [0, 3, 14, 60, 48, 39]),
    ] {
        let answers = aimed::samples().map(|case| model(name).predict(case.level()));
        assert_eq!(answers.collect::<Vec<_>>(), expected.map(Prediction::Prints), "{name}");
    }
    let board = level(&["..166", "61.6.", "..6S6", "6...6", "1..6."]);
    assert_eq!(Model::default().predict(&board), Prediction::Prints(13));
    assert_eq!(model("row-and-column:URDL").predict(&board), Prediction::Prints(11));
}

#[test]
fn a_list_of_mistakes_is_read_back_as_written_or_refused() {
    for list in ["direction-order:RDLU,manhattan-cost", "grows-late:carried,distance-cap:98"] {
        assert_eq!(model(list).to_string(), list);
    }
    let refusal = |list: &str| list.parse::<Mistakes>().unwrap_err();
    assert_eq!(refusal("row-only,"), BadMistakes::Unknown(String::new()));
    assert_eq!(refusal("row-only:UUUU"), BadMistakes::BadSetting(Mistake::RowOnly, "UUUU".into()));
    assert_eq!(refusal("row-only,smaller-first"), BadMistakes::Clash(Mistake::SmallerFirst));
}

#[test]
fn every_model_fails_within_the_first_60_boards() {
    let opening = traps::opening();
    assert!(opening.len() <= 60);
    let models = Model::uncapped(MOST_MISTAKES).into_iter().skip(1).chain(singles());
    let missed = models.filter(|model| !opening.iter().any(|case| shows(model, case)));
    assert_eq!(missed.map(|model| model.to_string()).collect::<Vec<_>>(), [""; 0]);
}

fn rule_of(mistake: Mistake) -> Rule {
    use Mistake::*;
    match mistake {
        StartsAt1 => Rule::Reading,
        Manhattan | ManhattanCost | StartLeftAsFish | OneMealOnly => Rule::Distance,
        EatsEqual => Rule::EqualFish,
        CounterNotReset | GrowsLate => Rule::Growth,
        DirectionOrder | RowOnly | RowAndColumn | SmallerFirst => Rule::Ties,
        EatsOwnMarker => Rule::BigShark,
        DistanceCap => Rule::LongPaths,
        _ => Rule::Unreachable,
    }
}

#[test]
fn each_mistake_first_shows_on_the_boards_of_its_own_rule() {
    let boards = Rule::ALL.map(|rule| (rule, rule_boards::for_rule(rule)));
    assert!(
        boards.iter().all(|(_, cases)| cases.len() >= 8),
        "{:?}",
        boards.map(|(_, cases)| cases.len())
    );
    let astray = singles().filter(|model| {
        let first = boards.iter().find(|(_, cases)| cases.iter().any(|case| shows(model, case)));
        first.map(|&(rule, _)| rule) != Some(rule_of(model.mistakes()[0]))
    });
    assert_eq!(astray.map(|model| model.to_string()).collect::<Vec<_>>(), [""; 0]);
}

/// `MODELS=200 cargo test --lib sets_of` tries more.
#[test]
fn sets_of_mistakes_are_named_whole_unless_a_part_never_shows() {
    let count = std::env::var("MODELS").map_or(6, |count| count.parse().unwrap());
    let (mut dice, checks) = (Dice::new(1), aimed::generated(99, 400));
    for _ in 0..count {
        let mut actual = Model::default();
        for _ in 0..3 {
            let flaws = Flaw::all_for(aimed::pick(&Mistake::ALL, &mut dice));
            actual = actual.and(aimed::pick(&flaws, &mut dice)).unwrap_or(actual);
        }
        let judgement = judged(&actual, usize::MAX);
        let named = judgement.model().unwrap_or_else(|| panic!("{actual} is not named"));
        let is_part = named.mistakes().iter().all(|&mistake| actual.makes(mistake));
        let acts_alike =
            |case: &Case| !tell_apart(named.predict(case.level()), actual.predict(case.level()));
        let is_whole = named.mistakes() == actual.mistakes();
        assert!(is_whole || checks.iter().all(acts_alike), "{actual} is named {named}");
        let is_sure = judgement.is_certain || judgement.symptoms == [Symptom::SameAnswer];
        assert!(is_sure && (is_part || named.count() <= actual.count()));
    }
}

#[test]
fn a_cap_is_found_exactly_and_a_diagnosis_that_is_cut_short_is_only_probable() {
    for list in ["distance-cap:20", "direction-order:RDLU,distance-cap:98"] {
        assert_eq!(judged(&model(list), usize::MAX).model(), Some(&model(list)));
    }
    let hurried = judged(&model("eats-equal"), 2);
    assert_eq!((hurried.model(), hurried.is_certain), (Some(&model("eats-equal")), false));
}

#[test]
fn ten_questions_name_the_mistakes() {
    let first = finish(Interview::begin());
    let lists = std::env::var("MODELS").map_or_else(
        |_| {
            ["row-and-column:URDL", "eats-own-marker", "manhattan-cost,grows-late"]
                .map(model)
                .to_vec()
        },
        |_| singles().filter(|model| !model.makes(Mistake::DistanceCap)).collect(),
    );
    for actual in [Model::default()].into_iter().chain(lists) {
        let mut interview = first.clone();
        while let Some(case) = interview.question().cloned() {
            assert!(case.side() <= 8);
            interview = finish(interview.answer(run_of(&actual, &case)));
        }
        let judgement = interview.judgement();
        assert!(
            interview.answered() <= 10 && judgement.failure.is_some() == (actual.count() > 0),
            "{actual}"
        );
        assert_eq!(
            judgement.model().map(Model::mistakes).unwrap_or_default(),
            actual.mistakes(),
            "{actual}"
        );
    }
}

#[test]
fn a_printed_number_is_explained() {
    let sample = Level::built_in("sample-4").unwrap();
    assert_eq!(finish(explanations(&sample, &Run::reported("56")))[0], model("direction-order"));
    assert_eq!(finish(explanations(&sample, &Run::reported("60")))[0], Model::default());
    assert_eq!(finish(explanations(&sample, &Run::reported("5000"))), []);
}
