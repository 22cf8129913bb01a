//! Reads the arguments. clap has only English for its own words, so here they are put in another
//! language.

use std::{ffi::OsString, process::ExitCode};

use clap::{
    Arg, ArgAction, Command, Parser,
    error::{ContextKind, ErrorKind},
};

use super::{language::for_errors, output::tell};
use crate::text::{Language, tr};

/// An `Err` is the exit status, once the help or the mistake has been printed.
pub(super) fn parse<Arguments: Parser>(arguments: &[OsString]) -> Result<Arguments, ExitCode> {
    match Arguments::try_parse_from(arguments) {
        Ok(parsed) => return Ok(parsed),
        Err(help) if !help.use_stderr() => {
            let mut command = Arguments::command();
            command.build();
            let help = match Language::current() {
                Language::English => help,
                _ => translated(command).try_get_matches_from(arguments).err().unwrap_or(help),
            };
            _ = help.print();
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

fn translated(command: Command) -> Command {
    let template =
        format!("{{about-with-newline}}\n{} {{usage}}\n\n{{all-args}}", tr!("clap-usage"));
    let command = if command.get_name() == "help" {
        command.about(tr!("clap-help-command"))
    } else {
        command
    };
    command
        .help_template(template)
        .subcommand_help_heading(&*tr!("clap-commands").leak())
        .mut_args(translated_argument)
        .mut_subcommands(translated)
}

fn translated_argument(argument: Arg) -> Arg {
    let mut help = match argument.get_action() {
        ArgAction::Help => tr!("clap-help"),
        ArgAction::Version => tr!("clap-version"),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let heading =
        if argument.is_positional() { tr!("clap-arguments") } else { tr!("clap-options") };
    if !argument.get_action().takes_values() {
        return argument.help(help).long_help(None).help_heading(&*heading.leak());
    }
    if let Some(value) = argument.get_default_values().first() {
        help += &format!(" [{}]", tr!("clap-default", value = *value.to_string_lossy()));
    }
    for value in argument.get_possible_values() {
        help.extend(value.get_help().map(|meaning| format!("\n- {}: {meaning}", value.get_name())));
    }
    argument
        .help(help)
        .help_heading(&*heading.leak())
        .hide_default_value(true)
        .hide_possible_values(true)
}

fn explain(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|part| !part.is_empty());
    let argument =
        part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let message = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            tr!("usage-unknown", argument)
        }
        (ErrorKind::MissingRequiredArgument, _) => tr!("usage-missing", argument),
        (ErrorKind::ArgumentConflict, _) => {
            tr!("usage-conflict", argument, other = part(ContextKind::PriorArg).unwrap_or_default())
        }
        (_, Some(value)) => tr!("usage-bad-value", argument, value),
        (_, None) => tr!("usage-no-value", argument),
    };
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    // The standard library's complaints are in English, and ours are not.
    let complaint = std::error::Error::source(error).map(|cause| {
        Some(cause.to_string())
            .filter(|words| !words.is_ascii())
            .unwrap_or_else(|| tr!("usage-whole-number"))
    });
    let help = (suggestions.into_iter().find_map(part).map(|name| tr!("fix-misspelling", name)))
        .or(part(ContextKind::ValidValue).map(|values| tr!("clap-values", values)))
        .or(complaint)
        .unwrap_or_else(|| tr!("usage-see-help"));
    format!("{}\n  = {}", tr!("report-error", message), tr!("report-help", help))
}
