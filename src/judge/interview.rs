//! Judging by hand: a few small boards, each chosen by the answers to the ones before.

use std::sync::Arc;

use super::{
    Case, Model, Prediction, Rule, Run, Trial,
    boards::rule_boards,
    judgement::{Diagnosis, Judgement},
    mistakes::{
        diagnose::{exam, pool},
        look_alike::LookAlike,
        suspects::{MOST_MISTAKES, Suspects, best_split, sample},
    },
    solution::trial::tell_apart,
    standings::{Standing, Standings},
};

pub(crate) const MOST_QUESTIONS: usize = 10;
const LARGEST_SIDE: usize = 8;
const MODELS_WEIGHED: usize = 120;
const SPLITS_WEIGHED: usize = 150;
/// Boards that a model must foresee once no other is left, before it is named.
const CONFIRMATIONS: usize = 3;

/// Keep a copy from before each answer to take that answer back.
#[derive(Clone)]
pub(crate) struct Interview {
    pool: Arc<[Case]>,
    suspects: Suspects,
    trials: Vec<Trial>,
    confirmations: usize,
    question: Option<Case>,
}

impl Interview {
    pub async fn begin() -> Self {
        let mut pool = pool(0);
        pool.retain(|case| case.side() <= LARGEST_SIDE);
        let suspects = Suspects::with_up_to(MOST_MISTAKES);
        let mut interview = Self {
            pool: pool.into(),
            suspects,
            trials: Vec::new(),
            confirmations: 0,
            question: None,
        };
        interview.question = interview.next_question().await;
        interview
    }

    /// `None` once there is nothing more to ask.
    pub fn question(&self) -> Option<&Case> {
        self.question.as_ref()
    }

    pub fn answered(&self) -> usize {
        self.trials.len()
    }

    pub async fn answer(mut self, run: Run) -> Self {
        let Some(case) = self.question.take() else {
            return self;
        };
        let leader = self.suspects.likeliest().cloned();
        self.suspects.learn(case.level(), run.answer()).await;
        if self.suspects.likeliest() != leader.as_ref() {
            self.confirmations = 0;
        }
        self.trials.push(Trial { case, run });
        if self.trials.len() < MOST_QUESTIONS {
            self.question = self.next_question().await;
        }
        self
    }

    pub fn judgement(&self) -> Judgement {
        let failures = self.trials.iter().filter(|trial| trial.failure_kind().is_some());
        let failure = failures.clone().min_by_key(|trial| trial.case.complexity());
        let diagnosis = self.suspects.likeliest().filter(|model| model.count() > 0).cloned();
        let is_unconfirmed = diagnosis.is_some() && self.confirmations < CONFIRMATIONS;
        Judgement {
            passed: self.trials.len() - failures.count(),
            is_certain: failure.is_some() && !is_unconfirmed,
            failure: failure.cloned(),
            rules: self.standings(),
            diagnosis: diagnosis.map(|model| Diagnosis { model, is_partial: false }),
            ..Judgement::default()
        }
    }

    async fn next_question(&mut self) -> Option<Case> {
        let Some(leader) = self.suspects.likeliest() else {
            return self.rule_question();
        };
        let mut rivals: Vec<&Model> = self.suspects.models().collect();
        // Names are what a person needs, so no question is spent on the leader's settings.
        rivals.retain(|&model| model == leader || model.mistakes() != leader.mistakes());
        let unasked = self.pool.iter().filter(|case| self.is_new(case));
        let weighed = sample(&rivals, MODELS_WEIGHED);
        if let Some(case) = best_split(&weighed, unasked, SPLITS_WEIGHED).await {
            return Some(case.clone());
        }
        if leader.count() == 0 {
            return self.rule_question().or_else(|| self.richest_question());
        }
        if let Some(case) = self.look_alike_question(leader) {
            return Some(case);
        }
        if self.confirmations == CONFIRMATIONS {
            return self.rule_question();
        }
        let question = exam(leader, self.pool.iter())
            .into_iter()
            .rfind(|case| self.is_new(case) && !gets_right(leader, case));
        self.confirmations += 1;
        question.or_else(|| self.richest_question())
    }

    /// The board that tells the leader from the most look-alikes that still fit.
    fn look_alike_question(&self, leader: &Model) -> Option<Case> {
        let mut others = LookAlike::all_for(leader);
        others.retain(|other| {
            self.trials.iter().all(|trial| trial.run.answer().fits(other.predict(&trial.case)))
        });
        let told_apart = |case: &Case| {
            let foreseen = leader.predict(case.level());
            others.iter().filter(|other| tell_apart(foreseen, other.predict(case))).count()
        };
        let unasked = self.pool.iter().filter(|case| !others.is_empty() && self.is_new(case));
        unasked.max_by_key(|case| told_apart(case)).filter(|case| told_apart(case) > 0).cloned()
    }

    /// A board for the first untested rule before a wrong one, or if none is wrong, for the last.
    fn rule_question(&self) -> Option<Case> {
        let standings = self.standings();
        let before = standings.iter().take_while(|&(_, standing)| standing != Standing::Wrong);
        let untested = before.filter(|&(_, standing)| standing == Standing::Untested);
        let mut rules: Vec<Rule> = untested.map(|(rule, _)| rule).collect();
        if standings.first_wrong().is_none() {
            rules.reverse();
        }
        let leader = self.suspects.likeliest();
        rules.into_iter().find_map(|rule| {
            let mut cases = rule_boards::for_rule(rule);
            cases.retain(|case| case.side() <= LARGEST_SIDE && self.is_new(case));
            // Where the mistakes are known, only a board that shows them is worth a question.
            match leader.filter(|model| model.count() > 0) {
                Some(model) => cases.into_iter().find(|case| !gets_right(model, case)),
                None => cases.into_iter().max_by_key(Case::expected),
            }
        })
    }

    fn richest_question(&self) -> Option<Case> {
        let unasked = self.pool.iter().filter(|case| self.is_new(case));
        unasked.max_by_key(|case| (case.needs().len(), case.expected())).cloned()
    }

    fn is_new(&self, case: &Case) -> bool {
        self.trials.iter().all(|trial| trial.case.input() != case.input())
    }

    fn standings(&self) -> Standings {
        Standings::of(&self.trials.iter().map(Trial::sighting).collect::<Vec<_>>())
    }
}

fn gets_right(model: &Model, case: &Case) -> bool {
    model.predict(case.level()) == Prediction::Prints(case.expected())
}
