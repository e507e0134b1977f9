//! Every test. The solutions are tested as built programs, never from inside.

mod cases;
mod damage;
mod input;
#[cfg(target_os = "linux")]
mod limits;
mod properties;
mod recipes;
#[cfg(unix)]
mod run_all;
mod searches;
mod support;
mod variant;
