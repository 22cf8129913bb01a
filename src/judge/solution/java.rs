//! The class that a Java solution starts in, and the launcher that is built beside it.

use super::{
    edit::{EditKind, SourceEdit},
    tokens::code_tokens,
};

pub(crate) const LAUNCHER: &str = "BabySharkLauncher";

/// The top-level class that holds `main`.
#[derive(Clone, Debug)]
pub(crate) struct JavaClass {
    name: String,
    line: u32,
    /// Java wants the file named after its public class, which may be another.
    public: Option<(String, u32)>,
    package: Option<(String, u32)>,
}

impl JavaClass {
    pub fn of(source: &str) -> Self {
        let tokens = code_tokens(source);
        let package = package_of(source);
        let mut class = Self { name: "Main".to_owned(), line: 1, public: None, package };
        let (mut depth, mut is_public, mut is_settled, mut current) = (0, false, false, None);
        for pair in tokens.windows(2) {
            match (pair[0].text, pair[1].text) {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                ("public", _) if depth == 0 => is_public = true,
                ("class" | "interface" | "enum" | "record", name) if depth == 0 => {
                    current = Some(pair[1]);
                    if std::mem::take(&mut is_public) {
                        class.public = Some((name.to_owned(), pair[1].line));
                    }
                }
                ("void", "main") => {
                    // Of several, the real judge starts `Main`.
                    if let Some(holder) = current.filter(|held| !is_settled || held.text == "Main")
                    {
                        (class.name, class.line) = (holder.text.to_owned(), holder.line);
                        is_settled = true;
                    }
                }
                _ => {}
            }
        }
        class
    }

    pub fn file(&self) -> String {
        format!("{}.java", self.public.as_ref().map_or(&self.name, |(name, _)| name))
    }

    pub fn qualified(&self) -> String {
        self.in_package(&self.name)
    }

    pub fn launcher(&self) -> String {
        self.in_package(LAUNCHER)
    }

    pub fn launcher_source(&self) -> String {
        let source = include_str!("../../../assets/judge/BabySharkLauncher.java");
        let package = self.package.as_ref().map(|(name, _)| format!("package {name}; "));
        package.unwrap_or_default() + source
    }

    /// How many folders its package puts it in.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn depth(&self) -> usize {
        self.package.as_ref().map_or(0, |(name, _)| name.split('.').count())
    }

    /// The real judge saves it as `Main.java`, and starts `Main`.
    pub fn edits(&self) -> Vec<SourceEdit> {
        let own = Some((self.name.clone(), self.line));
        let misnamed = [&own, &self.public].into_iter().flatten().find(|(name, _)| name != "Main");
        let edits = [(EditKind::Package, self.package.as_ref()), (EditKind::ClassName, misnamed)];
        edits.into_iter().filter_map(|(kind, at)| Some(SourceEdit { kind, line: at?.1 })).collect()
    }

    fn in_package(&self, class: &str) -> String {
        self.package.as_ref().map_or(class.to_owned(), |(name, _)| format!("{name}.{class}"))
    }
}

/// With its line. Kotlin's is written the same, less the semicolon.
pub(crate) fn package_of(source: &str) -> Option<(String, u32)> {
    let tokens = code_tokens(source);
    let (keyword, rest) = tokens.split_first().filter(|(first, _)| first.text == "package")?;
    let parts = rest.iter().take_while(|part| part.line == keyword.line && part.text != ";");
    Some((parts.map(|part| part.text).collect(), keyword.line))
}

/// `System.exit` would end the runs that share a JVM with this one, so it goes through the launcher.
pub(crate) fn with_exits_caught(source: &str) -> String {
    let (mut text, mut copied) = (String::new(), 0);
    for words in code_tokens(source).windows(4) {
        if let [before, system, dot, exit] = words
            && before.text != "."
            && [system.text, dot.text, exit.text] == ["System", ".", "exit"]
        {
            text += &source[copied..system.start];
            text += LAUNCHER;
            copied = system.end();
        }
    }
    text + &source[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_is_the_top_level_one_that_holds_main() {
        let source = "package week.one; // class A\n/* class B */ class Fish { char c = '{'; } \n\
            public class 상어 { static class Cell {} public static void main(String[] a) {} }";
        let class = JavaClass::of(source);
        assert_eq!((class.qualified(), class.file()), ("week.one.상어".into(), "상어.java".into()));
        let edit = |kind, line| SourceEdit { kind, line };
        assert_eq!(class.edits(), [edit(EditKind::Package, 1), edit(EditKind::ClassName, 3)]);
        assert_eq!(JavaClass::of("class Main { static void main() {} }").edits(), []);
    }
}
