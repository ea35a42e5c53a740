//! A program under test, as a process of its own.

use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};

use crate::eventually;

/// It is killed when it is dropped.
pub struct Process {
    child: Child,
    stdout: BufReader<ChildStdout>,
    stderr: tempfile::NamedTempFile,
}

impl Process {
    pub fn start(command: &mut Command) -> Process {
        let stderr = tempfile::NamedTempFile::new().expect("a temporary file");
        let command = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(stderr.reopen().expect("it exists"));
        let mut child =
            command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        Process { stdout: BufReader::new(child.stdout.take().expect("it is piped")), child, stderr }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Blocks for the next line of its output.
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        assert!(
            self.stdout.read_line(&mut line).expect("text") > 0,
            "it ended, saying: {}",
            self.errors()
        );
        line.trim_end().into()
    }

    pub fn tell(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().expect("it is piped"), "{line}").expect("it is reading");
    }

    /// All that it has written to stderr.
    pub fn errors(&mut self) -> String {
        let mut bytes = Vec::new();
        self.stderr
            .rewind()
            .and_then(|()| self.stderr.read_to_end(&mut bytes))
            .expect("it is readable");
        String::from_utf8_lossy(&bytes).into()
    }

    /// Sends a signal by name, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let sent =
            Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.child.id())).status();
        assert!(sent.is_ok_and(|status| status.success()));
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the process to end", async || self.child.try_wait().expect("it is ours")).await
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
