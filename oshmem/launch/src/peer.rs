//! One connection that the service thread reads: a neighbour's in the tree, or that of a question.

use crate::Job;
use crate::channel::{Channel, send_all};
use crate::frame::Kind;
use crate::process::aside;
use crate::service::{ENDING, stop_if_descriptors_are_closed};
use crate::waits::Whereabouts;
use mca_net::{PollSet, Ready, Silence, SilenceWatch, Socket};
use std::sync::Arc;

pub struct Peer {
    pe: u32,
    channel: Channel,
    /// The connection is part of the tree, and its other end has not said goodbye.
    is_neighbour: bool,
    /// For a neighbour on another host.
    silence: Option<SilenceWatch>,
    /// A question from a PE that has left a collective before this one, which cannot answer yet.
    early_question: Option<(Kind, Vec<u8>)>,
}

impl Peer {
    pub fn new(pe: u32, socket: Arc<Socket>) -> Self {
        Self { pe, channel: Channel::new(socket), is_neighbour: false, silence: None, early_question: None }
    }

    pub fn neighbour(job: &Job, pe: u32, socket: Arc<Socket>) -> Self {
        let mut peer = Self::new(pe, socket);
        peer.become_neighbour(job);
        peer
    }

    fn become_neighbour(&mut self, job: &Job) {
        let is_remote = self.channel.socket.local_addr().is_ok_and(|address| !address.is_unix());
        self.silence = is_remote.then(|| SilenceWatch::new(job.link_timeout));
        self.is_neighbour = true;
    }

    pub fn is_remote_neighbour(&self) -> bool {
        self.silence.is_some()
    }

    pub fn watch<'a>(&'a self, poll: &mut PollSet<'a>) {
        self.channel.watch(poll);
    }

    /// Handles all that has arrived, and says whether the connection is still open.
    pub fn advance(&mut self, job: &'static Job, ready: &Ready) -> bool {
        if let Some((kind, body)) = self.early_question.take() {
            self.handle(job, kind, body);
        }
        while ready.has_news(&*self.channel.socket) {
            match self.channel.advance() {
                Ok(Some((kind, body))) => self.handle(job, kind, body),
                Ok(None) => break,
                Err(error) => return self.close(job, error.to_string()),
            }
        }
        true
    }

    /// Says whether the connection is still open.
    pub fn check_silence(&mut self, job: &'static Job) -> bool {
        match self.silence.as_mut().and_then(|watch| watch.check(&self.channel.socket)) {
            None => {}
            Some(Silence::Long { seconds }) => job.report_silence(self.pe, seconds),
            Some(Silence::TimedOut(cause)) => return self.close(job, cause.to_string()),
        }
        true
    }

    /// Always false.
    fn close(&self, job: &'static Job, cause: String) -> bool {
        stop_if_descriptors_are_closed(job);
        if self.is_neighbour {
            let pe = self.pe;
            aside(ENDING, move || job.neighbour_vanished(pe, &cause));
        }
        false
    }

    fn handle(&mut self, job: &'static Job, kind: Kind, body: Vec<u8>) {
        let socket = self.channel.socket.clone();
        match kind {
            Kind::Join | Kind::Message => {
                if !self.is_neighbour {
                    self.become_neighbour(job);
                    job.neighbours.attach(self.pe, socket);
                }
                job.neighbours.deliver(self.pe, body);
                if kind == Kind::Join {
                    self.channel.post(Kind::Answer, &job.pe().to_le_bytes());
                }
            }
            Kind::Goodbye => {
                (self.is_neighbour, self.silence) = (false, None);
                job.neighbours.mark_left(self.pe);
            }
            Kind::Ports | Kind::Records => match about_host(job, kind, &body) {
                Some(answer) => self.channel.post(Kind::Answer, &answer),
                None => self.early_question = Some((kind, body)),
            },
            Kind::Whereabouts => {
                let whereabouts =
                    Whereabouts { has_tool: job.tool.get().is_some(), ..job.waits.whereabouts() };
                self.channel.post(Kind::Answer, &whereabouts.encode());
            }
            Kind::Silence => {
                if let &[pe, seconds] = body.as_chunks().0 {
                    job.report_silence(u32::from_le_bytes(pe), u32::from_le_bytes(seconds));
                }
                self.channel.post(Kind::Answer, &[]);
            }
            Kind::Claim => self.channel.post(Kind::Answer, &[job.ending.grant().into()]),
            Kind::Flush | Kind::Exit => {
                job.ending.begin();
                aside(ENDING, move || job.obey(&body, || drop(send_all(&socket, &Kind::Answer.frame(&[])))));
            }
            Kind::Crash => self.channel.post(Kind::Answer, &[crate::crash::is_new(&body).into()]),
            Kind::ToolRecord | Kind::CutShort => aside(ENDING, move || {
                let _ = send_all(&socket, &Kind::Answer.frame(&job.answer_for_tool(kind, &body)));
            }),
            Kind::Answer => {}
        }
    }
}

/// This host's ports or records, once they are here.
fn about_host(job: &Job, kind: Kind, body: &[u8]) -> Option<Vec<u8>> {
    match kind {
        Kind::Ports => Some(job.directory.get()?.own_ports.clone()),
        _ => Some(job.records.to_serve(u32::from_le_bytes(body.try_into().ok()?))?.bytes().to_vec()),
    }
}
