//! In a browser the shell puts messages into words, so here a message displays as its key.

use std::fmt;

impl fmt::Display for crate::kernel::Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.key())
    }
}
