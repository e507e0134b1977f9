//! Recipes: one line that stands for a big input, such as `crust x=150 y=150 z=150 seed=1`.
//!
//! A recipe gives the same bytes for ever. To generate something else, add a shape.

use crate::text::quote;

pub const MAX_SIDE: u64 = 500;
/// More than any shape takes, so the rest needn't be read.
const TOO_MANY_VALUES: usize = 10;

pub struct Recipe<'a> {
    pub shape: &'a str,
    values: Vec<(&'a str, u64)>,
}

impl<'a> Recipe<'a> {
    pub fn parse(text: &'a str) -> Result<Recipe<'a>, String> {
        let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
        let shape = words.next().ok_or("the recipe is empty")?;
        let values = words.take(TOO_MANY_VALUES).map(parse_value).collect::<Result<_, _>>()?;
        Ok(Recipe { shape, values })
    }

    pub fn unknown_shape(&self) -> String {
        format!("no shape is called {}", quote(self.shape))
    }

    /// The values with these names, each of which must be given once, and no others.
    pub fn values<const N: usize>(&self, names: [&str; N]) -> Result<[u64; N], String> {
        let fault = format!("give each of these once: {}=", names.join("= "));
        if self.values.len() != N {
            return Err(fault);
        }

        let mut numbers = [0; N];
        for (number, name) in numbers.iter_mut().zip(names) {
            match self.values.iter().find(|(given, _)| *given == name) {
                Some(&(_, value)) => *number = value,
                None => return Err(fault),
            }
        }
        Ok(numbers)
    }
}

fn parse_value(word: &str) -> Result<(&str, u64), String> {
    let fault = || format!("{} is not NAME=NUMBER", quote(word));
    let (name, number) = word.split_once('=').ok_or_else(fault)?;
    Ok((name, number.parse().map_err(|_| fault())?))
}
