//! `baby-shark judge --by-hand`: the user runs their program, and types what it printed.

use std::io::{self, BufRead, Read, Write};

use serde_json::json;

use crate::{
    cli::{Error, Out, print_json, tell},
    encoding::decode,
    judge::{Interview, Judgement, MOST_QUESTIONS, Run},
    steps::finish,
    text::tr,
};

const LONGEST_LINE: u64 = 1 << 16;

pub(crate) fn interview(as_json: bool, out: &mut Out) -> Result<Judgement, Error> {
    if !as_json {
        writeln!(out, "{}\n", tr!("by-hand-introduction", most = MOST_QUESTIONS))?;
    }
    let mut interview = finish(Interview::begin());
    while let Some(case) = interview.question() {
        if as_json {
            print_json(out, &json!({ "board": case.input() }))?;
        } else {
            let heading =
                tr!("by-hand-board", number = interview.answered() + 1, most = MOST_QUESTIONS);
            writeln!(out, "{heading}\n\n{}", case.input())?;
        }
        let answer = read_answer(as_json, out)?;
        interview = finish(interview.answer(Run::reported(&answer)));
    }
    Ok(interview.judgement())
}

/// A person who mistypes is asked again. A program's line is taken as it is, even an empty one.
fn read_answer(as_json: bool, out: &mut Out) -> Result<String, Error> {
    loop {
        if !as_json {
            write!(out, "{} ", tr!("by-hand-prompt"))?;
        }
        out.flush()?;
        let mut line = Vec::new();
        if io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Err(Error::Unanswered);
        }
        let line = decode(&line).text.trim().to_lowercase();
        if as_json {
            return Ok(line);
        }
        if line.parse::<i128>().is_ok() || ["hang", "crash"].contains(&line.as_str()) {
            writeln!(out)?;
            return Ok(line);
        }
        tell(|| tr!("by-hand-not-understood"));
    }
}
