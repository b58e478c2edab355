//! In place of the sandbox, on a system that has none. Neither type has a value.

use std::io;
use std::path::Path;
use std::process::Child;

use super::program::{Launch, Policy};
use crate::arena::host::Limit;
use crate::kernel::{Message, msg};

pub(super) enum Sandbox {}

pub(super) enum Confined {}

impl Sandbox {
    pub(super) fn open(_: &Policy) -> Result<Self, Message> {
        Err(msg!("grade-no-sandbox", cause = msg!("grade-sandbox-unsupported")))
    }

    pub(super) fn folder(&self) -> &Path {
        match *self {}
    }

    pub(super) fn spawn(&self, _: &Launch) -> io::Result<Confined> {
        match *self {}
    }
}

impl Confined {
    pub(super) fn child(&mut self) -> &mut Child {
        match *self {}
    }

    pub(super) fn exceeded(&self) -> Option<Limit> {
        match *self {}
    }

    pub(super) fn kill(&mut self) {
        match *self {}
    }
}
