//! Reads the arguments. clap has only English for its own words, so here they are put in another
//! language.

use std::{
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
};

use clap::{
    Parser,
    error::{ContextKind, ErrorKind},
};

use super::{language::for_errors, output::tell};
use crate::text::{Language, tr};

/// An `Err` is the exit status, once the help or the mistake has been printed.
pub(super) fn parse<Arguments: Parser>(arguments: &[OsString]) -> Result<Arguments, ExitCode> {
    match Arguments::try_parse_from(arguments) {
        Ok(parsed) => return Ok(parsed),
        Err(help) if !help.use_stderr() => {
            _ = match Language::current() {
                Language::English => help.print(),
                _ => write!(io::stdout(), "{}", translated(help.to_string())),
            };
            return Err(ExitCode::SUCCESS);
        }
        Err(_) => {}
    }
    // Again, because a value's own complaint is written as it is read.
    for_errors(|| match (Arguments::try_parse_from(arguments), Language::current()) {
        (Ok(_), _) => {}
        (Err(error), Language::English) => _ = error.print(),
        (Err(error), _) => tell(|| explain(&error)),
    });
    Err(ExitCode::from(2))
}

fn translated(mut text: String) -> String {
    // Longer phrases first, since the shorter are parts of them.
    let phrases = || {
        [
            tr!("clap-help-command"),
            tr!("clap-help-more"),
            tr!("clap-help-summary"),
            tr!("clap-help"),
            tr!("clap-version"),
            tr!("clap-usage"),
            tr!("clap-commands"),
            tr!("clap-arguments"),
            tr!("clap-options"),
            tr!("clap-default"),
            tr!("clap-values-inline"),
            tr!("clap-values"),
        ]
    };
    for (english, readers) in Language::English.during(phrases).iter().zip(phrases()) {
        text = text.replace(english, &readers);
    }
    text
}

fn explain(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|part| !part.is_empty());
    let argument =
        part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let message = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            tr!("usage-unknown", argument = argument)
        }
        (ErrorKind::MissingRequiredArgument, _) => tr!("usage-missing", argument = argument),
        (ErrorKind::ArgumentConflict, _) => {
            tr!(
                "usage-conflict",
                argument = argument,
                other = part(ContextKind::PriorArg).unwrap_or_default()
            )
        }
        (_, Some(value)) => tr!("usage-bad-value", argument = argument, value = value),
        (_, None) => tr!("usage-no-value", argument = argument),
    };
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    // The standard library's complaints are in English, and ours are not.
    let complaint = std::error::Error::source(error).map(|cause| {
        Some(cause.to_string())
            .filter(|words| !words.is_ascii())
            .unwrap_or_else(|| tr!("usage-whole-number"))
    });
    let help =
        (suggestions.into_iter().find_map(part).map(|name| tr!("fix-misspelling", name = name)))
            .or(part(ContextKind::ValidValue)
                .map(|values| format!("{} {values}", tr!("clap-values"))))
            .or(complaint)
            .unwrap_or_else(|| tr!("usage-see-help"));
    let mut lines = vec![
        tr!("report-error", message = message),
        format!("  = {}", tr!("report-help", help = help)),
    ];
    lines.extend(part(ContextKind::Usage).map(|usage| format!("\n{}", translated(usage))));
    lines.join("\n")
}
