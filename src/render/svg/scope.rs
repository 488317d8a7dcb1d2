//! A style inside an SVG holds for the whole page that the SVG is put into. So a drawing's rules name its class.

/// Of a drawing, and of each tile that it refers to, since a rule does not see past a `<use>`.
pub(super) const SCOPE: &str = "turnwise";

/// `style` has a line for each rule.
pub(super) fn scoped(style: &str) -> String {
    let selector = |selector: &str| match selector.trim() {
        ".board" => format!(".{SCOPE}"),
        inner => format!(".{SCOPE} {inner}"),
    };
    let line = |line: &str| match line.split_once('{') {
        Some((selectors, rest)) if selectors.trim_start().starts_with('.') => {
            let selectors: Vec<String> = selectors.split(',').map(selector).collect();
            format!("{} {{{rest}\n", selectors.join(", "))
        }
        _ => format!("{line}\n"),
    };
    style.lines().map(line).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_rule_of_a_drawing_names_its_class() {
        let style = super::scoped(crate::render::svg::STYLE);
        let rules = style.lines().filter_map(|line| line.split_once('{'));
        let selectors: Vec<&str> = rules.flat_map(|(selectors, _)| selectors.split(", ")).collect();
        assert!(selectors.len() > 40);
        for selector in selectors {
            assert!(
                selector.starts_with(".turnwise ") || selector.starts_with("@media"),
                "{selector}"
            );
        }
    }
}
