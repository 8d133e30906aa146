//! How fast one address may add to the store.
//!
//! Only what is done counts, so asking and charging are two steps. `governor`, which serves the other limits, has one.

use crate::time::Time;
use dashmap::DashMap;
use std::net::{IpAddr, Ipv6Addr};

/// Races are kept for good, so this bounds how fast one address fills the disk. 120 pupils can race in pairs all day.
const MS_PER_RACE: u32 = 60_000 / 240;
const BURST: u32 = 1000;

pub struct Allowance {
    is_on: bool,
    /// When each address will have earned back all that it has used.
    repaid_at: DashMap<IpAddr, Time>,
}

impl Allowance {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, repaid_at: DashMap::new() }
    }

    pub fn has_any(&self, address: IpAddr, now: Time) -> bool {
        self.repaid_at.get(&customer(address)).is_none_or(|repaid_at| repaid_at.since(now) < BURST * MS_PER_RACE)
    }

    pub fn charge(&self, address: IpAddr, races: u32, now: Time) {
        if self.is_on {
            let mut repaid_at = self.repaid_at.entry(customer(address)).or_default();
            *repaid_at = now.max(*repaid_at) + races * MS_PER_RACE;
        }
    }

    pub fn forget_repaid(&self, now: Time) {
        self.repaid_at.retain(|_, repaid_at| now < *repaid_at);
    }
}

/// One IPv6 customer has a whole /64.
pub fn customer(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & !u128::from(u64::MAX)).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_earned_back_at_four_a_second_by_each_customer() {
        let allowance = Allowance::new(true);
        let [own, neighbour, other] = ["2001:db8::1", "2001:db8::2", "2001:db8:1::1"].map(|text| text.parse().unwrap());
        allowance.charge(own, 999, Time(0));
        assert!(allowance.has_any(own, Time(0)));
        allowance.charge(own, 5, Time(0));
        assert_eq!([neighbour, other].map(|address| allowance.has_any(address, Time(1000))), [false, true]);
        assert!(allowance.has_any(own, Time(1001)));
    }
}
