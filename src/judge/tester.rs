//! Asks a runner for answers, and remembers them.

use super::{
    Case, Exit, Run, Trial,
    solution::trial::{Answer, Sighting},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Building,
    /// The samples and the traps, which are always run.
    Opening {
        boards: usize,
    },
    Searching {
        boards: usize,
    },
    TryingRules,
    Shrinking,
    Watching,
    Diagnosing,
}

impl Stage {
    /// How many boards it runs, if that is known.
    pub fn boards(self) -> Option<usize> {
        match self {
            Self::Opening { boards } | Self::Searching { boards } => Some(boards),
            _ => None,
        }
    }
}

/// How long to wait for an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Patience {
    /// A few times what the program usually takes, so a time-out is only a suspicion.
    Brief,
    /// Far longer than it has ever needed.
    Long,
    /// The whole time limit.
    Full,
}

/// How a program is run, for a question that its answers cannot settle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Manner {
    Usual,
    /// With no file but its own, as on the real judge.
    Submitted,
    /// Under the watcher of its language, or as usual if there is none.
    Watched,
}

impl Manner {
    /// As the wrappers and the page have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Usual => "usual",
            Self::Submitted => "submitted",
            Self::Watched => "watched",
        }
    }
}

/// Whatever can give a program's answers: processes, or a browser's worker.
pub(crate) trait Runner {
    type Error;

    fn begin(&mut self, stage: Stage);

    /// Whether the present stage has had its share of time.
    fn is_out_of_time(&self) -> bool;

    /// Runs the boards until one is the `last`, or time is out, and returns them in order. The first
    /// is always run, and if it is the only one, with nothing else running.
    async fn run(
        &mut self,
        cases: &[Case],
        patience: Patience,
        last: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Result<Vec<Trial>, Self::Error>;

    /// One run, with all of its standard error.
    async fn run_as(&mut self, case: &Case, manner: Manner) -> Result<Run, Self::Error>;
}

pub(super) struct Tester<'a, R> {
    pub runner: &'a mut R,
    /// Every answer that can be believed, one for each board.
    pub seen: Vec<Sighting>,
    /// Set once a time-out has turned out to be slowness.
    pub is_patient: bool,
}

/// How a search through some boards ended.
pub(super) struct Sweep {
    /// How many boards came before the wanted one, or before time ran out.
    pub before: usize,
    pub found: Option<Trial>,
}

impl<'a, R: Runner> Tester<'a, R> {
    pub fn new(runner: &'a mut R) -> Self {
        Self { runner, seen: Vec::new(), is_patient: false }
    }

    pub fn answer_to(&self, case: &Case) -> Option<Answer> {
        self.seen.iter().find(|seen| seen.case.input() == case.input()).map(|seen| seen.answer)
    }

    /// Looks for the first trial that is `wanted`. A time-out there gets a second, longer chance.
    pub async fn search(
        &mut self,
        cases: &[Case],
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Sweep, R::Error> {
        let mut done = 0;
        loop {
            let Sweep { before, found } = self.glance(&cases[done..], &wanted).await?;
            done += before;
            let trial = match found {
                Some(trial) if trial.run.exit == Exit::TimedOut => {
                    self.alone(&trial.case, Patience::Long).await?
                }
                found => return Ok(Sweep { before: done, found }),
            };
            if wanted(&trial) {
                return Ok(Sweep { before: done, found: Some(trial) });
            }
            done += 1;
        }
    }

    /// The same with no second chance, so no time-out is remembered.
    pub async fn glance(
        &mut self,
        cases: &[Case],
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Sweep, R::Error> {
        let mut trials = self.runner.run(cases, self.allow(Patience::Brief), &wanted).await?;
        for trial in trials.iter().filter(|trial| trial.run.exit != Exit::TimedOut) {
            self.remember(trial);
        }
        let found = trials.pop_if(|trial| wanted(trial));
        Ok(Sweep { before: trials.len(), found })
    }

    pub async fn alone(&mut self, case: &Case, patience: Patience) -> Result<Trial, R::Error> {
        let (cases, patience) = (std::slice::from_ref(case), self.allow(patience));
        let trial = self.runner.run(cases, patience, &|_| true).await?.swap_remove(0);
        self.remember(&trial);
        Ok(trial)
    }

    pub fn remember(&mut self, trial: &Trial) {
        self.seen.retain(|seen| seen.case.input() != trial.case.input());
        self.seen.push(trial.sighting());
    }

    fn allow(&self, patience: Patience) -> Patience {
        if self.is_patient { Patience::Full } else { patience }
    }
}
