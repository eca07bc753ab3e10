//! Spreads the PEs of a host over its network cards.

use ipnet::IpNet;

/// Cards that are alike in all this are taken to reach the same peers, equally fast.
#[derive(Clone, PartialEq)]
pub struct Network {
    pub fabric: String,
    /// Such as InfiniBand or Ethernet.
    pub link_type: String,
    pub speed: usize,
    /// Every RoCE fabric has one name, and so do most InfiniBand ones. Their subnets tell them apart.
    pub subnet: Option<IpNet>,
}

/// One way to use a card. A card may have several, such as one for each of its addresses.
pub struct Port {
    pub card: String,
    /// `None` if nothing shows what it reaches.
    pub network: Option<Network>,
    /// From this PE's CPUs, as Linux measures it between NUMA nodes.
    pub distance: Option<u32>,
}

/// The index of the port for the PE of this rank on its host. It is on the first port's network,
/// which is where peers expect this host.
pub fn choose(ports: &[Port], rank: usize) -> usize {
    let Some(network) = &ports[0].network else { return 0 };
    let is_first_of_card = |&index: &usize| {
        let mut earlier = ports[..index].iter().filter(|port| port.network.as_ref() == Some(network));
        ports[index].network.as_ref() == Some(network) && earlier.all(|port| port.card != ports[index].card)
    };
    let mut cards: Vec<_> = (0..ports.len()).filter(is_first_of_card).collect();
    let (total, distance) = (cards.len(), |index: usize| ports[index].distance.unwrap_or(u32::MAX));
    let least = cards.iter().copied().map(distance).min();
    cards.retain(|&index| Some(distance(index)) == least);
    cards[turn(rank, cards.len(), total / cards.len())]
}

/// Deals `cards` to the PEs near them, on a host with `nodes` such sets. Those PEs' ranks are consecutive,
/// or else `nodes` apart. Skipping a card whenever both cycles end suits either.
fn turn(rank: usize, cards: usize, nodes: usize) -> usize {
    let period = (1..=nodes).map(|times| times * cards).find(|ranks| ranks.is_multiple_of(nodes));
    let skipped = if nodes == 1 { 0 } else { rank / period.unwrap_or(cards) };
    (rank + skipped) % cards
}

#[cfg(test)]
mod tests {
    use super::*;

    fn port(card: usize, subnet: &str, distance: Option<u32>) -> Port {
        let (fabric, link_type) = ("IB-0xfe80".into(), "InfiniBand".into());
        let network = Network { fabric, link_type, speed: 200, subnet: subnet.parse().ok() };
        Port { card: format!("card{card}"), network: Some(network), distance }
    }

    fn choices<const RANKS: usize>(ports: &[Port]) -> [usize; RANKS] {
        std::array::from_fn(|rank| choose(ports, rank))
    }

    #[test]
    fn equally_near_cards_are_dealt_by_rank() {
        for distance in [None, Some(10)] {
            assert_eq!(choices(&[0, 1, 2].map(|card| port(card, "", distance))), [0, 1, 2, 0, 1]);
        }
    }

    #[test]
    fn the_nearest_card_is_taken_even_from_another_node() {
        let ports = [(0, Some(32)), (1, None), (2, Some(12))].map(|(card, far)| port(card, "", far));
        assert_eq!(choices(&ports), [2; 4]);
    }

    #[test]
    fn a_card_on_another_network_is_never_taken_and_none_counts_twice() {
        let mut ports = vec![port(0, "10.0.0.0/24", Some(20)), port(0, "10.0.0.0/24", Some(20))];
        ports.extend([port(1, "10.0.1.0/24", Some(10)), port(1, "10.0.0.0/24", Some(20))]);
        let changes: [fn(&mut Network); 3] =
            [|it| it.fabric.push('1'), |it| it.link_type = "Ethernet".into(), |it| it.speed = 25];
        for (card, change) in (2..).zip(changes) {
            ports.push(port(card, "10.0.0.0/24", Some(10)));
            change(ports.last_mut().unwrap().network.as_mut().unwrap());
        }
        assert_eq!(choices(&ports), [0, 3, 0, 3]);
    }

    #[test]
    fn cards_of_unknown_reach_are_not_mixed() {
        assert_eq!(choices(&[0, 1].map(|card| Port { network: None, ..port(card, "", None) })), [0; 2]);
    }

    #[test]
    fn every_card_gets_one_pe_whether_ranks_go_by_core_or_by_node() {
        for (nodes, each) in (1..=4).flat_map(|nodes| (1..=4).map(move |each| (nodes, each))) {
            let total = nodes * each;
            let card_of = |rank, node| {
                let distance = |card| Some(if card / each == node { 10 } else { 21 });
                choose(&Vec::from_iter((0..total).map(|card| port(card, "", distance(card)))), rank)
            };
            let by_core: Vec<_> = (0..total).map(|rank| card_of(rank, rank / each)).collect();
            let by_node: Vec<_> = (0..total).map(|rank| card_of(rank, rank % nodes)).collect();
            for mut taken in [by_core, by_node] {
                taken.sort();
                assert_eq!(taken, Vec::from_iter(0..total), "{nodes} nodes of {each} cards");
            }
        }
    }
}
