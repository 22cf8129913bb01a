//! Mistakes, and where they show, in words.

use super::catalogue::tr;
use crate::{
    judge::{
        BadMistakes, Deed, Mistake, Model, Parting, Prediction, Rule, Stage,
        solution::hints::Hint,
        watching::seen::{BadMeals, MOST_SEEN_MEALS},
    },
    rules::Cell,
};

/// The cause, then the cure, a sentence to a line.
pub(crate) fn advice(mistake: Mistake) -> String {
    match mistake {
        Mistake::DirectionOrder => tr!("advice-direction-order"),
        Mistake::StartLeftAsFish => tr!("advice-start-left-as-fish"),
        Mistake::EatsOwnMarker => tr!("advice-eats-own-marker"),
        Mistake::UnreachableHangs => tr!("advice-unreachable-hangs"),
        Mistake::UnreachableStops => tr!("advice-unreachable-stops"),
        Mistake::UnreachableZero => tr!("advice-unreachable-zero"),
        Mistake::Manhattan => tr!("advice-manhattan"),
        Mistake::ManhattanCost => tr!("advice-manhattan-cost"),
        Mistake::EatsEqual => tr!("advice-eats-equal"),
        Mistake::CounterNotReset => tr!("advice-counter-not-reset"),
        Mistake::StartsAt1 => tr!("advice-starts-at-1"),
        Mistake::SmallerFirst => tr!("advice-smaller-first"),
        Mistake::RowOnly => tr!("advice-row-only"),
        Mistake::GrowsLate => tr!("advice-grows-late"),
        Mistake::OneMealOnly => tr!("advice-one-meal-only"),
        Mistake::DistanceCap => tr!("advice-distance-cap"),
        Mistake::UnreachableDropped => tr!("advice-unreachable-dropped"),
        Mistake::UnreachableNoAnswer => tr!("advice-unreachable-no-answer"),
        Mistake::RowAndColumn => tr!("advice-row-and-column"),
    }
}

/// For a banner: all the advice on one mistake, or only the cause of each of several.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn brief_advice(model: &Model) -> String {
    let advice: Vec<_> = model.mistakes().into_iter().map(advice).collect();
    let lines_each = if advice.len() == 1 { usize::MAX } else { 1 };
    advice.iter().flat_map(|advice| advice.lines().take(lines_each)).collect::<Vec<_>>().join(" ")
}

pub(crate) fn mistake_names(model: &Model) -> String {
    model.mistakes().into_iter().map(Mistake::name).collect::<Vec<_>>().join(", ")
}

/// As JSON has it.
pub(crate) fn rule_name(rule: Rule) -> String {
    serde_json::to_value(rule)
        .ok()
        .and_then(|name| Some(name.as_str()?.to_owned()))
        .unwrap_or_default()
}

pub(crate) fn rule_advice(rule: Rule) -> String {
    match rule {
        Rule::Reading => tr!("rule-reading"),
        Rule::Distance => tr!("rule-distance"),
        Rule::EqualFish => tr!("rule-equal-fish"),
        Rule::Growth => tr!("rule-growth"),
        Rule::Ties => tr!("rule-ties"),
        Rule::Unreachable => tr!("rule-unreachable"),
        Rule::BigShark => tr!("rule-big-shark"),
        Rule::LargeBoards => tr!("rule-large-boards"),
        Rule::LongPaths => tr!("rule-long-paths"),
    }
}

pub(crate) fn hint(hint: Hint) -> String {
    match hint {
        Hint::TakenName(name) => tr!("hint-taken-name", name),
        Hint::MissingHeader => tr!("hint-missing-header"),
        Hint::MissingInclude => tr!("hint-missing-include"),
        Hint::CppAsC => tr!("hint-cpp-as-c"),
    }
}

pub(crate) fn stage_name(stage: Stage) -> String {
    match stage {
        Stage::Building => tr!("judge-building"),
        Stage::Opening { .. } => tr!("judge-testing"),
        Stage::Searching { .. } => tr!("judge-searching"),
        Stage::TryingRules => tr!("judge-trying-rules"),
        Stage::Shrinking => tr!("judge-shrinking"),
        Stage::Watching => tr!("judge-watching"),
        Stage::Diagnosing => tr!("judge-diagnosing"),
    }
}

pub(crate) fn bad_mistakes(why: &BadMistakes) -> String {
    match why {
        BadMistakes::Unknown(name) => {
            tr!("mistake-unknown", name, names = Mistake::ALL.map(Mistake::name).join(", "))
        }
        BadMistakes::BadSetting(mistake, setting) => {
            tr!("mistake-bad-setting", mistake = mistake.name(), setting)
        }
        BadMistakes::Clash(mistake) => tr!("mistake-clash", mistake = mistake.name()),
    }
}

pub(crate) fn bad_meals(why: &BadMeals) -> String {
    match why {
        BadMeals::NotAMeal(item) => tr!("meals-bad", item),
        BadMeals::TooMany => tr!("meals-too-many", most = MOST_SEEN_MEALS),
    }
}

/// How a mistaken hunt ends, beside the right answer.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn total(prediction: Prediction, right: u64) -> String {
    match prediction {
        Prediction::Prints(seconds) | Prediction::MayHang(seconds) if seconds == right => {
            tr!("total-right", right)
        }
        Prediction::Prints(seconds) | Prediction::MayHang(seconds) => {
            tr!("total-wrong", seconds, right)
        }
        Prediction::Hangs | Prediction::NoAnswer => tr!("total-none", right),
    }
}

/// What the right shark and the mistaken one each do where they part.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) fn difference(parting: &Parting) -> String {
    let parts = |deed| match deed {
        Deed::GoesFor { cell, seconds } => ("goes", cell, seconds),
        Deed::Prints(seconds) => ("prints", Cell::default(), seconds),
        Deed::Hangs => ("hangs", Cell::default(), 0),
        Deed::NoAnswer => ("fails", Cell::default(), 0),
    };
    let (right, right_cell, right_seconds) = parts(parting.right);
    let (wrong, wrong_cell, wrong_seconds) = parts(parting.wrong);
    tr!(
        "parting",
        second = parting.second,
        same_size = parting.right_size == parting.wrong_size,
        right,
        right_size = parting.right_size,
        right_cell,
        right_seconds,
        wrong,
        wrong_size = parting.wrong_size,
        wrong_cell,
        wrong_seconds,
    )
}
