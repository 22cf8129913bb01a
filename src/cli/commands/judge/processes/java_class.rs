//! The class that a Java solution starts in.

use crate::judge::solution::source::TEXT;

/// The top-level class that holds `main`, which Java wants the file named after.
pub(crate) struct JavaClass {
    pub name: String,
    /// With its package.
    pub qualified: String,
}

pub(crate) fn java_main_class(source: &str) -> JavaClass {
    let code = TEXT.replace_all(source, " ").replace('{', " { ").replace('}', " } ");
    let words: Vec<_> = code
        .split(|c: char| !c.is_alphanumeric() && !"_$.{}".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let (mut depth, mut class, mut package) = (0, "Main", String::new());
    for pair in words.windows(2) {
        match *pair {
            ["{", _] => depth += 1,
            ["}", _] => depth -= 1,
            ["package", name] if depth == 0 => package = format!("{name}."),
            ["class", name] if depth == 0 => class = name,
            ["void", "main"] => break,
            _ => {}
        }
    }
    JavaClass { name: class.to_owned(), qualified: package + class }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_java_class_is_the_top_level_one_that_holds_main() {
        let source = "package week.one; // class A\n/* class B */ class Fish { char c = '{'; } \
            public class Shark { static class Cell {} public static void main(String[] a) {} }";
        assert_eq!(java_main_class(source).qualified, "week.one.Shark");
    }
}
