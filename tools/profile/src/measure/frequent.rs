//! The commonest items of a stream in fixed space, by Metwally's Space-Saving.

/// Any item that makes up more than one part in so many is kept.
const ROOM: usize = 16;

#[derive(Default)]
pub struct Frequent<T>(Vec<Entry<T>>);

struct Entry<T> {
    item: T,
    most: u64,
    /// Seen since it last came in.
    least: u64,
}

impl<T: Copy + PartialEq> Frequent<T> {
    pub fn add(&mut self, item: T, weight: u64) {
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.item == item) {
            entry.most += weight;
            entry.least += weight;
        } else if self.0.len() < ROOM {
            self.0.push(Entry { item, most: weight, least: weight });
        } else if let Some(rarest) = self.0.iter_mut().min_by_key(|entry| entry.most) {
            *rarest = Entry { item, most: rarest.most + weight, least: weight };
        }
    }

    /// Each with the least weight that it has had.
    pub fn items(&self) -> impl Iterator<Item = (T, u64)> {
        self.0.iter().map(|entry| (entry.item, entry.least))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hot_item_is_found_among_many_and_none_is_overcounted() {
        let (mut frequent, mut counts, mut random) =
            (Frequent::default(), [0; 1000], fastrand::Rng::with_seed(1));
        for _ in 0..20_000 {
            let item = if random.u8(..5) == 0 { 7 } else { random.usize(..counts.len()) };
            frequent.add(item, 3);
            counts[item] += 3;
        }
        assert!(frequent.items().all(|(item, least)| least <= counts[item]));
        assert!(frequent.items().any(|(item, least)| item == 7 && least > counts[7] * 9 / 10));
    }
}
