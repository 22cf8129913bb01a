//! The commands that a report ends with, quoted for the user's shell.

use std::path::Path;

use crate::judge::Judgement;

pub(super) fn watch_command(level: &Path, judgement: &Judgement) -> String {
    let mut command = format!("baby-shark watch {}", quoted(&level.to_string_lossy()));
    let lists = [
        ("meals", judgement.observation.as_ref().map(|seen| seen.hunt.to_string())),
        ("mistake", judgement.model().map(ToString::to_string)),
    ];
    for (flag, list) in lists {
        if let Some(list) = list {
            // PowerShell reads a bare comma as making a list.
            command += &format!(" --{flag} {}", if cfg!(windows) { quoted(&list) } else { list });
        }
    }
    command
}

/// One word for the user's shell, whatever it holds.
pub(super) fn quoted(word: &str) -> String {
    if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else if word.contains(char::is_control) {
        // Spelled out, since a terminal would obey it.
        format!("$'{}'", word.as_bytes().escape_ascii())
    } else {
        shlex::try_quote(word).unwrap_or_default().into_owned()
    }
}
