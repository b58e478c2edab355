//! The command line's host, which decides how each kind of code is started, and what is confined.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::build::Builds;
use super::process::Child;
use super::{Launch, imports};
use crate::arena::contestant::Blame;
use crate::arena::host::{Code, Commands, Host, Process};
use crate::arena::native::sandbox::Sandbox;
use crate::arena::native::terminal::print_to_stderr;
use crate::kernel::{Arg, Message, msg};

/// What submissions need beyond what the sandbox always allows.
#[derive(Default)]
pub(crate) struct Policy {
    /// Files and folders, without links in their paths.
    pub(crate) readable: Vec<PathBuf>,
    /// Those that build and run a project. The programs that they name can be read.
    pub(crate) commands: Option<Commands>,
    /// Where we are root, submissions run as `nobody`. That is enough on a kernel without Landlock,
    /// if the machine is there for one submission alone.
    pub(crate) prefers_nobody: bool,
}

impl Policy {
    pub(in crate::arena::native) fn lines(&self) -> impl Iterator<Item = &String> {
        self.commands.iter().flat_map(|Commands { build, run }| build.iter().chain([run]))
    }
}

struct Confinement {
    policy: Policy,
    /// It is opened for the first submission, since built-in agents and commands need none.
    sandbox: OnceLock<Result<Sandbox, Message>>,
}

/// Its calls block, and so are ready when first polled.
#[derive(Clone)]
pub(crate) struct Processes {
    /// What a program prints goes to stderr.
    echoes: bool,
    builds: Arc<Builds>,
    confinement: Option<Arc<Confinement>>,
}

pub(super) fn cannot_start(program: &str, error: &io::Error) -> Message {
    msg!("agent-cannot-start", program = Arg::excerpt(program), detail = error.to_string())
}

impl Processes {
    pub(crate) fn quiet() -> Self {
        Self { echoes: false, builds: Arc::default(), confinement: None }
    }

    pub(crate) fn echoing() -> Self {
        Self { echoes: true, ..Self::quiet() }
    }

    /// For other people's code. Only a [`Code::Command`] is the user's own, and is not confined.
    pub(crate) fn confining(policy: Policy) -> Self {
        let confinement = Confinement { policy, sandbox: OnceLock::new() };
        Self { confinement: Some(confinement.into()), ..Self::quiet() }
    }

    /// Opens and checks it when it is first asked for.
    fn sandbox(&self) -> Result<Option<&Sandbox>, Message> {
        let Some(Confinement { policy, sandbox }) = self.confinement.as_deref() else {
            return Ok(None);
        };
        sandbox.get_or_init(|| Sandbox::open(policy)).as_ref().map(Some).map_err(Clone::clone)
    }

    /// Fails unless the sandbox holds, and has the programs that the commands begin with.
    pub(crate) fn check_sandbox(&self) -> Result<(), Message> {
        self.sandbox().map(drop)
    }

    fn can_read(&self, path: &Path) -> bool {
        self.confinement.as_ref().is_none_or(|confinement| {
            let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
            let readable = &confinement.policy.readable;
            folder.is_some_and(|folder| readable.iter().any(|own| folder.starts_with(own)))
        })
    }

    fn launch(&self, code: &Code, parent: Option<&Path>) -> io::Result<Launch> {
        match code {
            Code::Command(line) => Ok(Launch::of_command(line)),
            Code::Files { main, files } => Launch::harnessed(main.as_ref(), files, parent),
            Code::Project(project) => self.builds.launch(project, parent),
            Code::Path(path) => {
                let path = std::path::absolute(path)?;
                if self.can_read(&path) {
                    return Launch::harnessed(&path, &[], parent);
                }
                let files = imports::file_with_modules(&path)?;
                Launch::harnessed(files[0].path.as_ref(), &files, parent)
            }
        }
    }
}

impl Host for Processes {
    type Process = Child;

    fn build(&self, code: &Code) -> Result<(), Blame> {
        let Code::Project(project) = code else { return Ok(()) };
        self.builds.ensure(project, self.sandbox().map_err(Blame::Host)?)
    }

    async fn start(&self, code: &Code) -> Result<Child, Message> {
        let sandbox = if let Code::Command(_) = code { None } else { self.sandbox()? };
        let launch = self.launch(code, sandbox.map(Sandbox::folder));
        let launch = launch.map_err(|error| cannot_start("harness", &error))?;
        let program = launch.command.get_program().to_string_lossy().into_owned();
        let mut child = Child::spawn(launch, sandbox, self.echoes)
            .map_err(|error| cannot_start(&program, &error))?;
        if code.has_harness() && child.receive().await.is_err() {
            let cause = msg!("agent-cannot-boot", program = program);
            return Err(match sandbox {
                Some(_) => msg!("grade-cannot-boot-confined", cause = cause),
                None => cause,
            });
        }
        Ok(child)
    }

    fn show(&self, text: &str) {
        if self.echoes {
            print_to_stderr(format_args!("{text}"));
        }
    }
}
