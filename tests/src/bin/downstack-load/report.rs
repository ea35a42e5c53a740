//! Reading the subject's counters, and printing what changed between two readings.

use tokio::time::Instant;

use crate::subject::Subject;

/// One way, for one client in a second.
#[derive(Clone, Copy)]
pub struct Flow {
    pub messages: f64,
    pub bytes: f64,
}

impl Flow {
    pub fn message_size(self) -> u16 {
        (self.bytes / self.messages).round() as u16
    }
}

#[derive(Clone, Copy)]
pub struct Traffic {
    pub up: Flow,
    pub down: Flow,
}

pub struct Reading {
    pub at: Instant,
    cpu_seconds: Option<f64>,
    /// Without the program's own pages, whose reclaiming would hide growth.
    resident_kib: Option<f64>,
    /// Name and value, in the order served.
    metrics: Vec<(String, f64)>,
}

fn file_of(process: u32, name: &str) -> Option<String> {
    std::fs::read_to_string(format!("/proc/{process}/{name}")).ok()
}

fn number(text: &str, skip: usize) -> Option<f64> {
    text.split_whitespace().nth(skip)?.parse().ok()
}

pub fn cpu_seconds(process: u32) -> Option<f64> {
    let stat = file_of(process, "stat")?;
    let (_, fields) = stat.rsplit_once(')')?;
    // User and system time, in hundredths of a second.
    Some((number(fields, 11)? + number(fields, 12)?) / 100.0)
}

impl Reading {
    pub async fn of(subject: &Subject) -> Reading {
        let text = match subject.metrics {
            Some(address) => downstack_tests::http(address, "GET /metrics", &[], "").await.text(),
            None => String::new(),
        };
        let metric = |line: &str| {
            let (name, value) = line.strip_prefix("downstack_")?.rsplit_once(' ')?;
            Some((name.to_owned(), value.parse().ok()?))
        };
        let resident_kib = |id| number(file_of(id, "status")?.split_once("RssAnon:")?.1, 0);
        Reading {
            at: Instant::now(),
            cpu_seconds: subject.id.and_then(cpu_seconds),
            resident_kib: subject.id.and_then(resident_kib),
            metrics: text.lines().filter_map(metric).collect(),
        }
    }

    pub fn cores_since(&self, before: &Reading) -> Option<f64> {
        Some((self.cpu_seconds? - before.cpu_seconds?) / (self.at - before.at).as_secs_f64())
    }

    pub fn metric(&self, name: &str) -> Option<f64> {
        self.metrics.iter().find(|metric| metric.0 == name).map(|metric| metric.1)
    }

    pub fn progress(&self) -> String {
        let parts = [
            self.resident_kib.map(|kib| format!(", {:.1} MiB", kib / 1024.0)),
            self.metric("playing").map(|playing| format!(", {playing} playing")),
            self.metric("rounds_saved_total").map(|saved| format!(", {saved} rounds saved")),
        ];
        parts.into_iter().flatten().collect()
    }
}

/// Returns CPU seconds for each client's second.
pub fn cpu(before: &Reading, after: &Reading, clients: u32) -> Option<f64> {
    let cores = after.cores_since(before)?;
    say!(
        "  server CPU: {:.0}% of a core, {:.3} ms a client a second",
        100.0 * cores,
        1000.0 * cores / f64::from(clients)
    );
    Some(cores / f64::from(clients))
}

pub fn memory_each(what: &str, without: &Reading, with: &Reading, count: u32) -> Option<()> {
    let (start, end) = (without.resident_kib?, with.resident_kib?);
    say!(
        "  server memory: {:.1} MiB, {:.1} KiB {what}",
        end / 1024.0,
        (end - start) / f64::from(count)
    );
    Some(())
}

pub fn ticks_and_traffic(before: &Reading, after: &Reading, clients: u32) -> Option<Traffic> {
    let grown = |name: &str| Some(after.metric(name)? - before.metric(name)?);
    let ticks = grown("tick_lateness_seconds_count")?;
    let bound = |share: f64| {
        let is_enough = |name: &&String| {
            name.starts_with("tick_lateness_seconds_bucket") && grown(name) >= Some(share * ticks)
        };
        let bucket = after.metrics.iter().map(|metric| &metric.0).find(is_enough)?;
        let seconds: f64 = bucket.split('"').nth(1)?.parse().ok()?;
        Some(1000.0 * seconds)
    };
    say!("  tick lateness: p50 under {} ms, p99 under {} ms", bound(0.5)?, bound(0.99)?);
    let each =
        |name| Some(grown(name)? / f64::from(clients) / (after.at - before.at).as_secs_f64());
    let up = Flow { messages: each("messages_in_total")?, bytes: each("bytes_in_total")? };
    let down = Flow { messages: each("messages_out_total")?, bytes: each("bytes_out_total")? };
    say!(
        "  a client a second: {:.1} messages and {:.0} bytes up, {:.1} and {:.0} down",
        up.messages,
        up.bytes,
        down.messages,
        down.bytes
    );
    Some(Traffic { up, down })
}
