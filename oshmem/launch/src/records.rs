//! The records that PEs share: their components' addresses and keys, in one table for each host.
//!
//! This host's table comes with the sharing. The service thread fetches another's on first use.

use crate::protocol::Table;
use crate::{Error, Job, ending, lock};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::{Condvar, Mutex, PoisonError};

/// One PE's record. The job keeps the bytes where they are until its next
/// [`share_record`](Job::share_record), even if this is dropped.
#[derive(Clone, Debug)]
pub struct Record {
    table: Table,
    index: u32,
}

impl Deref for Record {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.table.get(self.index)
    }
}

/// One host's table of one sharing.
#[derive(Clone, Copy)]
pub struct Edition {
    pub host: u32,
    /// Counts the calls of `share_record`.
    pub serial: u32,
}

#[derive(Default)]
struct Tables {
    serial: u32,
    /// `None` while a table is on its way.
    by_host: BTreeMap<u32, Option<Result<Table, Error>>>,
    /// This host's latest, with its serial. Others may ask for it until the next sharing is complete.
    served: Option<(u32, Table)>,
}

#[derive(Default)]
pub struct Records {
    tables: Mutex<Tables>,
    arrived: Condvar,
}

impl Records {
    /// Forgets all tables, and gives the edition of `own_host` that is now awaited.
    fn renew(&self, own_host: u32) -> Edition {
        let mut tables = lock(&self.tables);
        tables.serial += 1;
        tables.by_host = [(own_host, None)].into();
        Edition { host: own_host, serial: tables.serial }
    }

    pub fn store(&self, edition: Edition, table: Result<Table, Error>) {
        let mut tables = lock(&self.tables);
        if tables.serial == edition.serial {
            tables.by_host.insert(edition.host, Some(table));
        }
        self.arrived.notify_all();
    }

    /// `None` until this PE has that edition. Once it has a later one, the asker wants neither.
    pub fn to_serve(&self, serial: u32) -> Option<Table> {
        lock(&self.tables).served.clone().filter(|served| served.0 >= serial).map(|(_, table)| table)
    }
}

impl Job {
    /// Offers this PE's record to the others, and forgets those of the time before. All PEs call it,
    /// and it is a barrier.
    pub fn share_record(&self, record: Vec<u8>) -> Result<(), Error> {
        let edition = self.records.renew(self.directory().own_host);
        let size = self.host_size(edition.host);
        let table = self.collective(|tree, net| tree.gather_on_host(net, self.pe(), record, size))?;
        lock(&self.records.tables).served = Some((edition.serial, table.clone()));
        self.records.store(edition, Ok(table));
        self.answer_early_callers();
        Ok(())
    }

    /// What `pe` last shared. For a PE of another host this may sleep, holding no lock.
    pub fn record_of(&self, pe: u32) -> Result<Record, Error> {
        if pe >= self.n_pes() {
            return Err(Error::NoSuchPe { pe, n_pes: self.n_pes() });
        }
        let mut tables = lock(&self.records.tables);
        loop {
            if let Some(table) = self.table_of(pe, &mut tables)? {
                return Ok(Record { table, index: self.directory().placement.index_on_host(pe) });
            }
            tables = self.records.arrived.wait(tables).unwrap_or_else(PoisonError::into_inner);
        }
    }

    /// Whether [`record_of`](Self::record_of) would return at once. If not, the record is now being
    /// fetched. If that fails, the next call ends the job, unless the peer `may_have_left` a job that
    /// is over.
    pub fn request_record(&self, pe: u32, may_have_left: bool) -> bool {
        let table = self.table_of(pe, &mut lock(&self.records.tables));
        match table {
            Ok(table) => table.is_some(),
            Err(Error::Unreachable(error)) if error.is_shortage => {
                self.abort(&format!("PE {}: {error}; raise ulimit -n", self.pe()), ending::FAILURE)
            }
            Err(_) if may_have_left => false,
            Err(error) => self.lost(pe, &error.to_string()),
        }
    }

    /// The table of `pe`'s host if it is here. Otherwise makes sure that it is on its way.
    fn table_of(&self, pe: u32, tables: &mut Tables) -> Result<Option<Table>, Error> {
        let host = self.host_of(pe);
        match tables.by_host.get(&host) {
            Some(None) => Ok(None),
            Some(Some(Ok(table))) => Ok(Some(table.clone())),
            Some(Some(Err(_))) => tables.by_host.remove(&host).flatten().transpose(),
            None if tables.serial == 0 => Err(Error::NoRecord(pe)),
            None => {
                tables.by_host.insert(host, None);
                self.service().fetch(Edition { host, serial: tables.serial });
                Ok(None)
            }
        }
    }
}
