//! A position as people and programs draw it. [`diagram`] and [`one_line`] find its 64 symbols,
//! [`caption`] reads the words around it, and [`meanings`] works out the one position that fits both.

pub(super) mod caption;
pub(super) mod diagram;
mod meanings;
mod numbered;
pub(super) mod one_line;
mod row;
pub(super) mod symbol;
#[cfg(test)]
mod tests;
mod words;
