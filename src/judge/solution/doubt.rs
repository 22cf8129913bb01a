//! Why a browser cannot say what the real judge would.

/// Only the site's runtimes give these. The other side is `web/src/judge/messages.ts`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Doubt {
    /// Over the time limit, but by less than the browser's slowness could explain.
    Slow,
    Stack,
    Memory,
    /// The name of a module or a function.
    Lacks(String),
    /// Just outside an array, where gcc's program would go on. With the line, if that is known.
    OutOfRange(Option<u32>),
    /// The compiler refused it, in a way that the real one might not.
    Compiler,
}
