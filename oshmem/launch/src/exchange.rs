//! The rounds of joining, over a launcher's key-value store or a host runtime's all-gather.

use crate::Error;
use crate::launcher::Store;
use crate::protocol::{Exchange, Round};

impl Exchange for &dyn Store {
    fn share(&mut self, round: Round, pe: u32, value: &[u8]) -> Result<(), Error> {
        if !value.is_empty() {
            self.put(&round.key(pe), &hex::encode(value))?;
        }
        self.fence()
    }

    fn value(&self, round: Round, pe: u32) -> Result<Vec<u8>, Error> {
        hex::decode(self.get(pe, &round.key(pe))?).map_err(|_| Error::Malformed(pe))
    }
}

/// Gathers one block from each PE, in order, and says whether it succeeded.
pub type AllGather<'a> = dyn FnMut(&[u8], &mut [u8]) -> bool + 'a;

pub struct HostRuntime<'a, 'b> {
    pub all_gather: &'a mut AllGather<'b>,
    pub n_pes: u32,
    pub gathered: Vec<u8>,
}

/// Room for a value's length and the value.
fn block_size(round: Round) -> usize {
    size_of::<u16>() + round.longest_value()
}

impl Exchange for HostRuntime<'_, '_> {
    fn share(&mut self, round: Round, _pe: u32, value: &[u8]) -> Result<(), Error> {
        let mut block = [&(value.len() as u16).to_le_bytes(), value].concat();
        block.resize(block_size(round), 0);
        self.gathered = vec![0; block.len() * self.n_pes as usize];
        let succeeded = (self.all_gather)(&block, &mut self.gathered);
        succeeded
            .then_some(())
            .ok_or_else(|| Error::Launcher("the host runtime's allgather failed".to_owned()))
    }

    fn value(&self, round: Round, pe: u32) -> Result<Vec<u8>, Error> {
        let block =
            self.gathered.chunks(block_size(round)).nth(pe as usize).and_then(<[u8]>::split_first_chunk);
        let value = block.and_then(|(length, rest)| rest.get(..u16::from_le_bytes(*length).into()));
        value.map(<[u8]>::to_vec).ok_or(Error::Malformed(pe))
    }
}
